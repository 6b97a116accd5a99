export const cause = {
  unwritable:
    '{path} cannot be written: {code, select, ENOENT {its folder does not exist} EISDIR {it is a folder} ENOSPC {the disk is full} other {{code}}}.',
};

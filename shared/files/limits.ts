export const MEGABYTE = 1024 * 1024;

/** Any file that is opened: a bundle, another tool's map or a picture. */
export const MAX_SHARED_MEGABYTES = 200;
export const MAX_SHARED_BYTES = MAX_SHARED_MEGABYTES * MEGABYTE;

export const MAX_UNPACKED_MEGABYTES = 400;
/** The scenarios of one bundle together, since each is parsed and checked. */
export const MAX_TEXT_MEGABYTES = 32;
export const MAX_BUNDLE_ENTRIES = 1000;

export const MAX_PICTURE_MEGABYTES = 140;
export const MAX_PICTURE_SIDE = 32_000;
export const MAX_PICTURE_MEGAPIXELS = 150;

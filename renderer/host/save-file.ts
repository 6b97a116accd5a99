/** Time enough for the download to have taken hold of the bytes. */
const RELEASE_AFTER_MS = 60_000;

/** Hands a file to the player as a download, so the app asks where to put it and a browser does as it is set to. */
export function saveFile(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

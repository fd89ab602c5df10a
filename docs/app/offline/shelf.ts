// The cache of saved files. Each is kept under its fingerprint, so releases share what they have
// in common, and none can be handed another's file.
import { storageName } from "../site/names";

export interface ListedFile {
  url: string;
  hash: string;
}

export const shelfName = (base: URL) => storageName(base, "files");

/** As Workbox's precache writes its keys. */
export const keyOf = (base: URL, file: ListedFile) =>
  new URL(`${file.url}?__WB_REVISION__=${file.hash}`, base).href;

/** Saves the file if its bytes are the ones that the release lists, and says whether they were. */
export async function keepIfGenuine(
  base: URL,
  file: ListedFile,
  bytes: Uint8Array<ArrayBuffer>,
  headers: Headers,
): Promise<boolean> {
  const shelf = await caches.open(shelfName(base));
  if (await shelf.match(keyOf(base, file))) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(file.hash)) return false;
  // A new response, as a browser refuses to open a page from one that was redirected.
  const type = headers.get("content-type") ?? "application/octet-stream";
  await shelf.put(keyOf(base, file), new Response(bytes, { headers: { "content-type": type } }));
  return true;
}

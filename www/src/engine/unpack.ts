/** The wasm travels in the script as gzip in base64, which a server's own gzip shrinks back almost wholly. */
export function unpack(base64: string): Promise<ArrayBuffer> {
  // A strict security policy blocks fetching a data: URL, but not atob.
  const text = atob(base64);
  const gzipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) gzipped[at] = text.charCodeAt(at);
  const stream = new Response(gzipped).body!.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

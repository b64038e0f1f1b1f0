/** A short id for a long text: two multiplicative hashes side by side. Stored keys depend on it. */
export function digest(text: string): string {
  const hash = (factor: number) => {
    let sum = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), factor);
    return (sum >>> 0).toString(36);
  };
  return hash(0x01000193) + hash(0x5bd1e995);
}

/** A sentence from a model or a user. Backticks mark code; nothing else in it has any meaning. */
export function Prose({ text }: { text: string }) {
  const pieces = [...text.matchAll(/`([^`\n]+)`|[^`]+|`/g)];
  return (
    <span className="prose">
      {pieces.map(({ 0: piece, 1: code, index }) => (code ? <code key={index}>{code}</code> : piece))}
    </span>
  );
}

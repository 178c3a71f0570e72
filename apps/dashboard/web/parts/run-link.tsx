import { Link } from "wouter";

export function RunLink({ id }: { id: string }) {
  return (
    <Link className="id" href={`/runs/${encodeURIComponent(id)}`}>
      Run <code>{id}</code>
    </Link>
  );
}

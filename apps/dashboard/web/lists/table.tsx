import type { ReactNode } from "react";
import { Link } from "wouter";

export interface Column<Row> {
  title: string;
  /** `main` takes the spare width, `number` aligns right, and `minor` is left out of a narrow window. */
  kind?: "main" | "number" | "minor" | "minor number";
  cell(row: Row): ReactNode;
}

export function Table<Row extends object>({ columns, rows }: { columns: Column<Row>[]; rows: readonly Row[] }) {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th key={title} scope="col" className={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={"id" in row ? String(row.id) : place}>
              {columns.map(({ title, kind, cell }) => (
                <td key={title} className={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The content of a main cell: a link that covers its row, and a line of notes. */
export function RowLink({ href, notes, children }: { href: string; notes: ReactNode; children: ReactNode }) {
  return (
    <>
      <Link className="row-link" href={href}>
        {children}
      </Link>
      <div className="row-note dotted">{notes}</div>
    </>
  );
}

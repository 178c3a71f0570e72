import { type ReactNode, useEffect } from "react";
import { counted, number } from "../format.ts";
import { Icon } from "../parts/icon.tsx";
import { type Column, Table } from "./table.tsx";
import { type ListState, PAGE_SIZE } from "./use-list.ts";

interface PagedProps<Row> {
  list: ListState;
  noun: string;
  columns: Column<Row>[];
  rows: Row[];
  count: { total: number; capped?: boolean };
  /** For when there is nothing at all, as against nothing that matches. */
  empty: ReactNode;
}

export function Paged<Row extends object>({ list, noun, columns, rows, count, empty }: PagedProps<Row>) {
  const isPastEnd = rows.length === 0 && count.total > 0 && list.offset >= count.total;
  useEffect(() => {
    // As when the only row of the last page has been forgotten.
    const lastPage = Math.floor((count.total - 1) / PAGE_SIZE) * PAGE_SIZE;
    if (isPastEnd) list.set("offset", lastPage > 0 ? String(lastPage) : "", { replace: true });
  }, [isPastEnd, count.total, list]);
  if (rows.length === 0) return list.isNarrowed ? <NoMatch list={list} noun={noun} /> : empty;
  const { offset } = list;
  const end = offset + rows.length;
  const isPaged = offset > 0 || end < count.total;
  const total = count.capped ? `${number(count.total)}+ ${noun}s` : counted(count.total, noun);
  const turnTo = (start: number) => () => list.set("offset", start > 0 ? String(start) : "");
  return (
    <>
      <Table columns={columns} rows={rows} />
      <div className="pager">
        <output>{isPaged ? `${number(offset + 1)}–${number(end)} of ${total}` : total}</output>
        {isPaged && (
          <div className="actions">
            <button type="button" className="button" disabled={offset === 0} onClick={turnTo(offset - PAGE_SIZE)}>
              Previous
            </button>
            <button type="button" className="button" disabled={end >= count.total} onClick={turnTo(end)}>
              Next
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function NoMatch({ list, noun }: { list: ListState; noun: string }) {
  return (
    <div className="empty">
      <Icon name="search" />
      <h2>No {noun} matches</h2>
      <p>Try fewer words, or fewer filters.</p>
      <button type="button" className="button" onClick={list.clear}>
        Show all {noun}s
      </button>
    </div>
  );
}

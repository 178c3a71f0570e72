export interface Page {
  limit: number;
  offset: number;
}

export interface Paged<Item> {
  /** Of all pages. */
  total: number;
  items: Item[];
}

// After a change to the schema: `npx drizzle-kit generate` in this folder, then list the new file in src/file/migrate.ts.
// Drizzle cannot describe views, triggers or full-text indexes: write those at the end of the generated file.
export default { dialect: "sqlite", schema: "./src/schema/*.ts", out: "./migrations" };

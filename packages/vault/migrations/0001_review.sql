ALTER TABLE `runs` ADD `cost_usd` real DEFAULT 0;--> statement-breakpoint
ALTER TABLE `runs` ADD `updated_at` integer;--> statement-breakpoint
ALTER TABLE `runs` ADD `cures` text;--> statement-breakpoint
ALTER TABLE `lessons` ADD `withdrawn` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `lessons` ADD `edits` text DEFAULT '[]' NOT NULL;

-- Written by hand from here on.

-- Format 1 knew that a lesson was edited, and not which words or what they had been. All of them stay guarded.
UPDATE lessons SET edits = json_array(json_object('cause', cause, 'advice', advice, 'related', json(related)))
WHERE edited_at IS NOT NULL;

-- It told an added import as "Replace `reduce` with `from functools import reduce reduce`."
UPDATE lessons
SET advice = 'Add `' || replace(substr(rewrite ->> 'after', 1, length(rewrite ->> 'after') - length(rewrite ->> 'before') - 1), char(10), '` and `') || '`.'
WHERE edited_at IS NULL
	AND rewrite ->> '$.rules[0].kind' = 'add'
	AND advice = 'Replace `' || (rewrite ->> 'before') || '` with `' || replace(rewrite ->> 'after', char(10), ' ') || '`.';

-- It stored a run's totals only when the run ended, and never its cost.
UPDATE runs SET (model_calls, tokens, cost_usd) = (
	SELECT count(*), total((event ->> '$.tokens.input') + (event ->> '$.tokens.output')),
		iif(count(event ->> 'costUsd') = count(*), total(event ->> 'costUsd'), NULL)
	FROM events WHERE run_id = runs.id AND event ->> 'type' = 'model-called'
)
WHERE model_calls > 0 OR outcome IS NULL;
UPDATE runs SET attempts = (
	SELECT count(DISTINCT event ->> '$.candidate.id') FROM events
	WHERE run_id = runs.id AND event ->> '$.candidate.source' = 'model'
)
WHERE outcome IS NULL;

-- Its journals have no steps, so a solved run counts as one cure.
UPDATE runs SET
	updated_at = (SELECT max(at) FROM events WHERE run_id = runs.id),
	cures = CASE solved_by WHEN 'replay' THEN '{"lesson":1}' WHEN 'model' THEN '{"model":1}' END;

-- Trust is one more filter of the list.
DROP VIEW lesson_text;
CREATE VIEW lesson_text AS SELECT
	number,
	type || ' ' || (failure ->> 'message') AS error,
	cause || ' ' || advice || ' ' || related || ' ' || coalesce(language, '')
		|| ' ' || substr(failure ->> 'output', -1000) || ' ' || substr(diff, 1, 4000) AS words,
	'¤all ¤' || origin || ' ¤' || coalesce(language, 'none') || ' ¤' || category || ' ¤' || (failure ->> 'identity')
		|| coalesce(' ¤' || project_id, '') || iif(trusted, ' ¤trusted', iif(withdrawn, ' ¤withdrawn', ' ¤unreviewed')) AS tags
FROM lessons;
INSERT INTO lesson_search (lesson_search) VALUES ('rebuild');

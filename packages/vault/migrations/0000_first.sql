CREATE TABLE `diagnoses` (
	`id` integer PRIMARY KEY NOT NULL,
	`failure_id` integer NOT NULL,
	`project_id` text NOT NULL,
	`run_id` text,
	`source` text NOT NULL,
	`cause` text NOT NULL,
	`strategy` text NOT NULL,
	`helped` integer,
	FOREIGN KEY (`failure_id`) REFERENCES `failures`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `diagnoses_by_failure` ON `diagnoses` (`failure_id`);--> statement-breakpoint
CREATE INDEX `diagnoses_by_run` ON `diagnoses` (`run_id`);--> statement-breakpoint
CREATE TABLE `failures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`fingerprint` text NOT NULL,
	`scope` text NOT NULL,
	`recency` integer NOT NULL,
	`status` text NOT NULL,
	`language` text,
	`category` text NOT NULL,
	`count` integer NOT NULL,
	`first_seen` integer NOT NULL,
	`last_seen` integer NOT NULL,
	`words` text NOT NULL,
	`failure` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `failures_by_fingerprint` ON `failures` (`fingerprint`,`scope`);--> statement-breakpoint
CREATE UNIQUE INDEX `failures_by_recency` ON `failures` (`recency`);--> statement-breakpoint
CREATE INDEX `failures_by_status` ON `failures` (`status`,`recency`);--> statement-breakpoint
CREATE INDEX `failures_by_language` ON `failures` (`language`,`recency`);--> statement-breakpoint
CREATE INDEX `failures_by_category` ON `failures` (`category`,`recency`);--> statement-breakpoint
CREATE TABLE `sightings` (
	`id` integer PRIMARY KEY NOT NULL,
	`failure_id` integer NOT NULL,
	`project_id` text NOT NULL,
	`run_id` text,
	`seen_at` integer NOT NULL,
	`status` text NOT NULL,
	FOREIGN KEY (`failure_id`) REFERENCES `failures`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `sightings_by_failure` ON `sightings` (`failure_id`,`project_id`);--> statement-breakpoint
CREATE INDEX `sightings_by_project` ON `sightings` (`project_id`,`failure_id`);--> statement-breakpoint
CREATE INDEX `sightings_by_run` ON `sightings` (`run_id`);--> statement-breakpoint
CREATE TABLE `events` (
	`run_id` text NOT NULL,
	`position` integer NOT NULL,
	`at` integer NOT NULL,
	`event` text NOT NULL,
	PRIMARY KEY(`run_id`, `position`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `notes` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `projects` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`root` text,
	`private` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE INDEX `projects_by_name` ON `projects` (`name`);--> statement-breakpoint
CREATE TABLE `runs` (
	`id` text PRIMARY KEY NOT NULL,
	`project_id` text NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`process` text NOT NULL,
	`started_at` integer NOT NULL,
	`category` text,
	`outcome` text,
	`solved_by` text,
	`attempts` integer DEFAULT 0 NOT NULL,
	`model_calls` integer DEFAULT 0 NOT NULL,
	`tokens` integer DEFAULT 0 NOT NULL,
	`duration_ms` integer,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `runs_by_time` ON `runs` (`started_at`);--> statement-breakpoint
CREATE INDEX `runs_by_project` ON `runs` (`project_id`,`started_at`);--> statement-breakpoint
CREATE INDEX `runs_by_outcome` ON `runs` (`outcome`,`started_at`);--> statement-breakpoint
CREATE TABLE `forgotten_starters` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `lesson_counts` (
	`project_id` text NOT NULL,
	`language` text NOT NULL,
	`category` text NOT NULL,
	`origin` text NOT NULL,
	`lessons` integer NOT NULL,
	PRIMARY KEY(`project_id`, `language`, `category`, `origin`)
);
--> statement-breakpoint
CREATE TABLE `lessons` (
	`number` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`origin` text NOT NULL,
	`trusted` integer NOT NULL,
	`project_id` text,
	`run_id` text,
	`created_at` integer NOT NULL,
	`edited_at` integer,
	`standing` real NOT NULL,
	`failed_in_a_row` integer DEFAULT 0 NOT NULL,
	`retired` integer DEFAULT false NOT NULL,
	`fingerprint` text NOT NULL,
	`language` text,
	`category` text NOT NULL,
	`type` text NOT NULL,
	`cause` text NOT NULL,
	`advice` text NOT NULL,
	`related` text NOT NULL,
	`libraries` text NOT NULL,
	`evidence` text,
	`command` text,
	`failure` text NOT NULL,
	`rewrite` text,
	`diff` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `lessons_id_unique` ON `lessons` (`id`);--> statement-breakpoint
CREATE INDEX `lessons_by_fingerprint` ON `lessons` (`fingerprint`,`standing`);--> statement-breakpoint
CREATE INDEX `lessons_by_origin` ON `lessons` (`origin`,`fingerprint`);--> statement-breakpoint
CREATE INDEX `lessons_by_run` ON `lessons` (`run_id`) WHERE run_id is not null;--> statement-breakpoint
CREATE INDEX `lessons_with_rewrite` ON `lessons` (`standing`) WHERE rewrite is not null;--> statement-breakpoint
CREATE INDEX `lessons_retired` ON `lessons` (`origin`) WHERE retired;--> statement-breakpoint
CREATE TABLE `uses` (
	`lesson_id` text NOT NULL,
	`project_id` text NOT NULL,
	`run_id` text,
	`at` integer NOT NULL,
	`shown` integer DEFAULT 0 NOT NULL,
	`replayed` integer DEFAULT 0 NOT NULL,
	`helped` integer DEFAULT 0 NOT NULL,
	`failed` integer DEFAULT 0 NOT NULL,
	`confirmed` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`lesson_id`, `project_id`),
	FOREIGN KEY (`lesson_id`) REFERENCES `lessons`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `uses_by_run` ON `uses` (`run_id`);
--> statement-breakpoint
-- What follows is written by hand.
CREATE VIEW lesson_text AS SELECT
	number,
	type || ' ' || (failure ->> 'message') AS error,
	cause || ' ' || advice || ' ' || related || ' ' || coalesce(language, '')
		|| ' ' || substr(failure ->> 'output', -1000) || ' ' || substr(diff, 1, 4000) AS words,
	'¤all ¤' || origin || ' ¤' || coalesce(language, 'none') || ' ¤' || category || ' ¤' || (failure ->> 'identity')
		|| coalesce(' ¤' || project_id, '') AS tags
FROM lessons;
CREATE VIRTUAL TABLE lesson_search USING fts5(
	error, words, tags,
	content = lesson_text, content_rowid = number, columnsize = 0, tokenize = "unicode61 tokenchars '¤'"
);

CREATE TRIGGER lesson_counted AFTER INSERT ON lessons BEGIN
	INSERT INTO lesson_counts VALUES (coalesce(new.project_id, ''), coalesce(new.language, ''), new.category, new.origin, 1)
	ON CONFLICT DO UPDATE SET lessons = lessons + 1;
END;
CREATE TRIGGER lesson_uncounted AFTER DELETE ON lessons BEGIN
	UPDATE lesson_counts SET lessons = lessons - 1
	WHERE (project_id, language, category, origin) = (coalesce(old.project_id, ''), coalesce(old.language, ''), old.category, old.origin);
END;
CREATE TRIGGER lesson_recounted AFTER UPDATE OF project_id, language, category, origin ON lessons BEGIN
	UPDATE lesson_counts SET lessons = lessons - 1
	WHERE (project_id, language, category, origin) = (coalesce(old.project_id, ''), coalesce(old.language, ''), old.category, old.origin);
	INSERT INTO lesson_counts VALUES (coalesce(new.project_id, ''), coalesce(new.language, ''), new.category, new.origin, 1)
	ON CONFLICT DO UPDATE SET lessons = lessons + 1;
END;

CREATE VIRTUAL TABLE failure_search USING fts5(words, content = failures, content_rowid = recency, columnsize = 0);
CREATE TRIGGER failure_indexed AFTER INSERT ON failures BEGIN
	INSERT INTO failure_search (rowid, words) VALUES (new.recency, new.words);
END;
CREATE TRIGGER failure_unindexed AFTER DELETE ON failures BEGIN
	INSERT INTO failure_search (failure_search, rowid, words) VALUES ('delete', old.recency, old.words);
END;
CREATE TRIGGER failure_reindexed AFTER UPDATE OF recency, words ON failures BEGIN
	INSERT INTO failure_search (failure_search, rowid, words) VALUES ('delete', old.recency, old.words);
	INSERT INTO failure_search (rowid, words) VALUES (new.recency, new.words);
END;

CREATE TABLE `diagnoses` (
	`id` integer PRIMARY KEY NOT NULL,
	`failure_id` integer NOT NULL,
	`source` text NOT NULL,
	`cause` text NOT NULL,
	`strategy` text NOT NULL,
	`helped` integer,
	FOREIGN KEY (`failure_id`) REFERENCES `failures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `diagnoses_by_failure` ON `diagnoses` (`failure_id`);--> statement-breakpoint
CREATE TABLE `events` (
	`run_id` text NOT NULL,
	`position` integer NOT NULL,
	`at` integer NOT NULL,
	`event` text NOT NULL,
	PRIMARY KEY(`run_id`, `position`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `failures` (
	`id` integer PRIMARY KEY NOT NULL,
	`project_id` text NOT NULL,
	`run_id` text,
	`fingerprint` text NOT NULL,
	`fingerprint_version` integer NOT NULL,
	`category` text NOT NULL,
	`failure` text NOT NULL,
	`seen_at` integer NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `failures_by_fingerprint` ON `failures` (`fingerprint`);--> statement-breakpoint
CREATE INDEX `failures_by_run` ON `failures` (`run_id`);--> statement-breakpoint
CREATE TABLE `lessons` (
	`id` text PRIMARY KEY NOT NULL,
	`project_id` text,
	`run_id` text,
	`origin` text NOT NULL,
	`fingerprint` text NOT NULL,
	`fingerprint_version` integer NOT NULL,
	`failure` text NOT NULL,
	`cause` text NOT NULL,
	`advice` text NOT NULL,
	`diff` text NOT NULL,
	`related` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `lessons_by_fingerprint` ON `lessons` (`fingerprint`);--> statement-breakpoint
CREATE INDEX `lessons_by_time` ON `lessons` (`created_at`);--> statement-breakpoint
CREATE TABLE `projects` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`root` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`id` text PRIMARY KEY NOT NULL,
	`project_id` text NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`process` text NOT NULL,
	`started_at` integer NOT NULL,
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
CREATE INDEX `runs_by_project` ON `runs` (`project_id`,`started_at`);
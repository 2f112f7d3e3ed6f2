#include "engine/store/schema.h"

#include <SQLiteCpp/Database.h>

#include <array>

namespace entree {
namespace {

// Step n makes version n + 1. Users' files were made by these, so add a step and never edit one.
constexpr std::array<const char*, schemaVersion> migrations{R"(
-- The ids of cities, features and restaurants count up from 0 with no gaps: they are the engine's indices.
CREATE TABLE city (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    credit TEXT NOT NULL,
    fictional INTEGER NOT NULL
) STRICT;

CREATE TABLE feature (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    label TEXT NOT NULL,
    is_grade INTEGER NOT NULL,
    UNIQUE (code, label)
) STRICT;

CREATE TABLE restaurant (
    id INTEGER PRIMARY KEY,
    city INTEGER NOT NULL REFERENCES city,
    source_id TEXT NOT NULL,
    name TEXT NOT NULL,
    price INTEGER CHECK (price BETWEEN 1 AND 4),
    food INTEGER CHECK (food BETWEEN 0 AND 5),
    service INTEGER CHECK (service BETWEEN 0 AND 5),
    decor INTEGER CHECK (decor BETWEEN 0 AND 5),
    UNIQUE (city, source_id)
) STRICT;

CREATE TABLE restaurant_feature (
    restaurant INTEGER NOT NULL REFERENCES restaurant,
    position INTEGER NOT NULL,
    feature INTEGER NOT NULL REFERENCES feature,
    PRIMARY KEY (restaurant, position)
) STRICT, WITHOUT ROWID;

-- Times are milliseconds since 1970, in UTC.
CREATE TABLE visit (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    city INTEGER NOT NULL REFERENCES city,
    origin TEXT NOT NULL,
    visitor INTEGER,
    started INTEGER NOT NULL,
    ending TEXT NOT NULL,
    ended INTEGER,
    finished INTEGER UNIQUE, -- counts up as visits end, so that a reader can ask for the new ones
    recommender TEXT,
    knowledge TEXT
) STRICT;

CREATE INDEX local_visit ON visit (started) WHERE origin = 'local';

CREATE TABLE event (
    visit INTEGER NOT NULL REFERENCES visit ON DELETE CASCADE,
    number INTEGER NOT NULL,
    verb TEXT NOT NULL,
    restaurant INTEGER REFERENCES restaurant,
    time INTEGER,
    criteria TEXT, -- JSON
    widened INTEGER NOT NULL DEFAULT 0,
    dead_end INTEGER NOT NULL DEFAULT 0,
    recommender TEXT,
    PRIMARY KEY (visit, number)
) STRICT, WITHOUT ROWID;

-- The screen that answered an event. Position 0 is the main suggestion.
CREATE TABLE shown (
    visit INTEGER NOT NULL,
    event INTEGER NOT NULL,
    position INTEGER NOT NULL,
    restaurant INTEGER NOT NULL REFERENCES restaurant,
    PRIMARY KEY (visit, event, position),
    FOREIGN KEY (visit, event) REFERENCES event ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Tells other connections that they must read the visits afresh.
CREATE TABLE removals (count INTEGER NOT NULL) STRICT;
INSERT INTO removals VALUES (0);
)",
                                                            R"(
ALTER TABLE city ADD COLUMN priced_in_dollars INTEGER NOT NULL DEFAULT 1;

CREATE TABLE person (
    id INTEGER PRIMARY KEY,
    city INTEGER NOT NULL REFERENCES city,
    source_id TEXT NOT NULL,
    UNIQUE (city, source_id)
) STRICT;

CREATE TABLE trait (
    person INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (person, name)
) STRICT, WITHOUT ROWID;

-- Explicit ratings, each with the ends of its source's scale.
CREATE TABLE rating (
    id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    restaurant INTEGER NOT NULL REFERENCES restaurant,
    value REAL NOT NULL,
    lowest REAL NOT NULL,
    highest REAL NOT NULL,
    UNIQUE (person, restaurant)
) STRICT;
)",
                                                            R"(
CREATE TABLE run (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    finished INTEGER NOT NULL,
    title TEXT NOT NULL,
    report TEXT NOT NULL -- JSON, as `evaluate --json` prints it
) STRICT;
)",
                                                            R"(
ALTER TABLE event ADD COLUMN detail TEXT;

-- A person on this computer who keeps a profile. The key is the name without its letter case.
CREATE TABLE diner (key TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
ALTER TABLE visit ADD COLUMN diner TEXT REFERENCES diner ON DELETE CASCADE;
CREATE INDEX diner_visit ON visit (diner) WHERE diner IS NOT NULL;
CREATE TABLE saved (
    diner TEXT NOT NULL REFERENCES diner ON DELETE CASCADE,
    restaurant INTEGER NOT NULL REFERENCES restaurant,
    time INTEGER NOT NULL,
    PRIMARY KEY (diner, restaurant)
) STRICT, WITHOUT ROWID;

-- Trained models. Any of them can be made again.
CREATE TABLE model (key TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
)",
                                                            R"(
-- Each knowledge file that was edited or loaded. With none in use, the built-in one is.
CREATE TABLE knowledge (digest TEXT PRIMARY KEY, in_use INTEGER NOT NULL, text TEXT NOT NULL) STRICT;
)",
                                                            R"(
-- A study's file, with the data that was frozen for it: the bytes of a library of its own.
CREATE TABLE study_version (
    id TEXT PRIMARY KEY,
    study TEXT NOT NULL,
    digest TEXT NOT NULL,
    data_digest TEXT NOT NULL,
    text TEXT NOT NULL,
    frozen INTEGER NOT NULL,
    packed INTEGER NOT NULL,
    begun INTEGER, -- when the first real participant consented
    holds_screen INTEGER NOT NULL DEFAULT 0 -- on this computer, until the researcher's key is typed
) STRICT;
CREATE TABLE frozen_data (
    version TEXT PRIMARY KEY REFERENCES study_version ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE station (
    study TEXT NOT NULL,
    number INTEGER NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    is_here INTEGER NOT NULL,
    PRIMARY KEY (study, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE participant (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    version TEXT NOT NULL REFERENCES study_version ON DELETE CASCADE,
    cohort TEXT NOT NULL,
    number INTEGER NOT NULL,
    station INTEGER NOT NULL,
    code TEXT NOT NULL,
    consented INTEGER NOT NULL,
    is_seated INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE study_entry (
    participant INTEGER NOT NULL REFERENCES participant ON DELETE CASCADE,
    number INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (participant, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE withdrawn (key BLOB PRIMARY KEY, study TEXT NOT NULL, cohort TEXT, number INTEGER NOT NULL) STRICT;

-- What is being typed on the Studies page.
CREATE TABLE study_draft (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;
)",
                                                            R"(
ALTER TABLE city ADD COLUMN kind TEXT NOT NULL DEFAULT 'guide';
ALTER TABLE city ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

ALTER TABLE restaurant ADD COLUMN overall INTEGER;
ALTER TABLE restaurant ADD COLUMN verdict TEXT;
ALTER TABLE restaurant ADD COLUMN latitude REAL;
ALTER TABLE restaurant ADD COLUMN longitude REAL;
ALTER TABLE restaurant ADD COLUMN address TEXT;
ALTER TABLE restaurant ADD COLUMN town TEXT;
ALTER TABLE restaurant ADD COLUMN hours TEXT;
ALTER TABLE restaurant ADD COLUMN phone TEXT;
ALTER TABLE restaurant ADD COLUMN website TEXT;
ALTER TABLE restaurant ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE restaurant ADD COLUMN added INTEGER NOT NULL DEFAULT 0;

-- What the user says in place of a source's fact. A newer file changes the fact, and not this.
CREATE TABLE correction (
    restaurant INTEGER NOT NULL REFERENCES restaurant,
    fact TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (restaurant, fact)
) STRICT, WITHOUT ROWID;

ALTER TABLE rating ADD COLUMN time INTEGER;
ALTER TABLE removals ADD COLUMN catalog_changes INTEGER NOT NULL DEFAULT 0;
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
)", R"(
CREATE INDEX visit_by_time ON visit (started);
CREATE INDEX visit_by_city ON visit (city, origin);
DROP INDEX local_visit;
CREATE INDEX visit_by_origin ON visit (origin, started) WHERE origin != 'imported';
)"};

} // namespace

void migrate(SQLite::Database& database)
{
    for (int version = database.execAndGet("PRAGMA user_version").getInt(); version < schemaVersion;
         ++version) {
        database.exec(migrations.at(version));
    }
    database.exec("PRAGMA application_id = " + std::to_string(applicationId));
    database.exec("PRAGMA user_version = " + std::to_string(schemaVersion));
}

} // namespace entree

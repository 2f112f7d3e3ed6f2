#pragma once

#include "app/cli/commands.h"
#include "engine/workspace/study/analysis.h"

namespace entree::cli {

struct StudyOptions {
    /// A file, or the name of a study that the library has.
    QString study;
    Cohort cohort = Cohort::Real;
    QString version;
    QString participants;
    int participant = 0;
    QString code;
    int stations = 0;
    int each = 100;
    QString table;
    QString format;
    QString to;
};

void checkStudy(const Console& console, const StudyOptions& options);
void printExampleStudy(const Console& console);
void listStudies(const Console& console);
void simulateParticipants(const Console& console, const StudyOptions& options);
void reportStudy(const Console& console, const StudyOptions& options);
void withdrawParticipant(const Console& console, const StudyOptions& options);
void prepareStudy(const Console& console, const StudyOptions& options);
void handStudyBack(const Console& console, const StudyOptions& options);
void releaseStudy(const Console& console, const StudyOptions& options);
void exportStudyData(const Console& console, const StudyOptions& options);

} // namespace entree::cli

#include "engine/workspace/study/messages.h"

#include "engine/study/agenda.h"
#include "engine/workspace/study/freezing.h"

namespace entree {

QString outlineOf(const Study& study)
{
    QStringList parts{counted(study.conditions.size(), tr("1 condition"),
                              study.design == Study::Design::Within ? tr("%1 conditions within subjects")
                                                                    : tr("%1 conditions between subjects"))};
    if (study.practiceCount() > 0) {
        parts << tr("a practice task");
    }
    parts << counted(study.tasks.size() - study.practiceCount(), tr("1 task"), tr("%1 tasks"))
          << counted(study.questionnaires.size(), tr("1 questionnaire"), tr("%1 questionnaires"));
    return tr("It has %1.").arg(listed(parts)) +
           counted(balancedGroupSize(study), {}, tr(" It is balanced with every %1 participants."));
}

QString standingOf(Library& library, const Study& study)
{
    if (const std::optional<StudyVersion> version = findVersion(library, study)) {
        return tr("This is %1, whose data is frozen.").arg(version->label());
    }
    return std::ranges::any_of(listVersions(library, study.name), &StudyVersion::isInField)
               ? tr("The study is in the field, so this changed file will be a new version.")
               : tr("Its data will be frozen when it is first run, simulated or packed.");
}

QString participantCount(std::size_t count)
{
    return counted(count, tr("1 participant"), tr("%1 participants"));
}

QString describeSimulation(std::size_t added, std::size_t asked)
{
    return tr("Simulated %1.").arg(participantCount(added)) +
           (added < asked ? tr(" The other numbers were there already, or have withdrawn.") : QString());
}

QString describeWithdrawal(bool wasHere)
{
    return (wasHere ? tr("The participant is erased from this library, and no merge will bring them back.")
                    : tr("This library has nothing of that participant, and will refuse their data if it "
                         "comes.")) +
           tr(" Exports, backups and stations keep their own copies: see the guide to studies.");
}

QString describeRelease(std::size_t visits)
{
    return visits == 0 ? tr("There was nothing new to release.")
                       : tr("Released %1 as ratings.").arg(counted(visits, tr("1 visit"), tr("%1 visits")));
}

QString lossesOfStudy(LogFormat format)
{
    const QString losses = lossesOf(format);
    return losses.isEmpty() ? losses : tr("This format has no conditions, tasks or answers. ") + losses;
}

} // namespace entree

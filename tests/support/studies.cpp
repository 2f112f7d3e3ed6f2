#include "tests/support/studies.h"

#include "engine/store/participant_store.h"

namespace entree::test {

QString exampleStudyFile()
{
    return u"" ENTREE_SOURCE_DIR "/data/studies/example.toml"_s;
}

QString studyText(const QString& design, int conditions, const QString& more)
{
    QString text = u"name = \"trial\"\ntitle = \"A trial\"\ncity = \"sample\"\nseed = 7\ndesign = \"%1\"\n"
                   "researcher_key = \"open\"\nconsent = \"May we?\"\n"_s.arg(design);
    for (int at = 0; at < conditions; ++at) {
        text += u"[[conditions]]\nname = \"%1\"\nrecommender = \"%2\"\n"
                "[[tasks]]\nname = \"task-%1\"\nscenario = \"Eat.\"\nstart = \"sample/1\"\n"_s.arg(
                    QChar(u'a' + at), at == 0 ? u"guided"_s : u"kb"_s);
    }
    return text + more;
}

std::shared_ptr<const Rig> rigFor(Library& library, const QString& text)
{
    return setUp(library, checkedStudy(library, text, u"trial.toml"_s), {}).rig;
}

void sitThrough(Sitting& sitting, const QString& remark)
{
    while (const StudyStage* stage = sitting.stage()) {
        if (stage->questionnaire) {
            Answers answers;
            for (const Study::Question& question :
                 sitting.rig().study.questionnaires[*stage->questionnaire].questions) {
                answers[question.name] =
                    question.kind == Study::Question::Kind::Text ? remark : question.choices.value(0, u"1"_s);
            }
            sitting.answer(answers);
            continue;
        }
        if (!sitting.isSearching()) {
            sitting.beginTask();
        }
        if (sitting.conversation() == nullptr) {
            sitting.apply({Verb::Entry, 0});
        }
        sitting.apply({Verb::Cheaper});
        sitting.choose();
    }
}

Participant takePart(const QString& libraryPath, const QString& text, const QString& remark)
{
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    Sitting sitting = enrol(*library, rigFor(*library, text), Cohort::Real);
    sitThrough(sitting, remark);
    seat(*library, {});
    return sitting.participant();
}

} // namespace entree::test

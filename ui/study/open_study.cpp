#include "ui/study/open_study.h"

#include "engine/formats/bundled.h"
#include "engine/formats/study_file.h"
#include "engine/study/results.h"

namespace entree::ui {
namespace {

std::optional<Study> studyIfValid(const QString& text)
{
    try {
        return parseStudy(text, {});
    } catch (const Error&) {
        return std::nullopt;
    }
}

QString labelOf(const StudyVersion& version)
{
    QStringList parts{version.label()};
    for (std::size_t cohort = 0; cohort < version.participants.size(); ++cohort) {
        if (const int count = version.participants.at(cohort); count > 0) {
            parts << u"%1 %2"_s.arg(count).arg(cohortNames[static_cast<Cohort>(cohort)]);
        }
    }
    return version.study + u'\n' + parts.join(u" · ");
}

} // namespace

OpenStudy::OpenStudy(OpenLibrary& library, DataActions& actions, Banner& banner, QObject* parent)
    : QObject(parent), m_library(library), m_actions(actions), m_banner(banner)
{
    connect(&m_reading, &BackgroundJob::failed, &m_banner, &Banner::complain);
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &OpenStudy::refresh);
}

OpenStudy::~OpenStudy()
{
    try {
        keepDraft();
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

void OpenStudy::open(Item item)
{
    m_banner.attempt([&] {
        keepDraft();
        m_item = std::move(item);
        emit opened();
    });
    refresh();
}

void OpenStudy::openText(const QString& text)
{
    const auto known = std::ranges::find(m_items, text, &Item::text);
    m_banner.attempt(
        [&] { open(known != m_items.end() ? *known : Item{{}, storeDraft(library(), 0, text), text}); });
}

void OpenStudy::openExample()
{
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(m_items,
                                   [&](const Item& item) { return item.label.section(u'\n', 0, 0) == name; });
    };
    QString name = u"example"_s;
    for (int number = 2; isTaken(name); ++number) {
        name = u"example-%1"_s.arg(number);
    }
    openText(bundled::exampleStudy().replace(uR"(name = "example")"_s, uR"(name = "%1")"_s.arg(name)));
}

bool OpenStudy::takeImport()
{
    const std::vector<Item> before = m_items;
    refresh();
    const auto fresh = std::ranges::find_if(m_items, [&](const Item& item) {
        return item.draft == 0 && std::ranges::count(before, item.version, &Item::version) == 0;
    });
    if (fresh == m_items.end()) {
        return false;
    }
    open(*fresh);
    return true;
}

void OpenStudy::edit(const QString& text)
{
    m_item.text = text;
    m_item.version.clear();
    m_isUnkept = true;
    m_pause.start();
}

void OpenStudy::setCohort(Cohort cohort)
{
    m_cohort = cohort;
    refresh();
}

void OpenStudy::setPooling(bool isPooling)
{
    m_isPooling = isPooling;
    refresh();
}

void OpenStudy::keepDraft()
{
    if (m_isUnkept) {
        m_item.draft = storeDraft(library(), m_item.draft, m_item.text);
        m_isUnkept = false;
    }
}

/// A draft that has become a version, letter for letter, is no longer needed.
void OpenStudy::listItems()
{
    m_items.clear();
    for (const StudyVersion& version : listVersions(library())) {
        m_items.push_back({version.id, 0, version.text, labelOf(version), version.isInField()});
    }
    for (const auto& [number, text] : listDrafts(library())) {
        const auto twin = std::ranges::find(m_items, text, &Item::text);
        if (twin != m_items.end() && twin->draft == 0) {
            deleteDraft(library(), number);
            m_item = m_item.draft == number ? *twin : m_item;
            continue;
        }
        const std::optional<Study> study = studyIfValid(text);
        m_items.push_back({{},
                           number,
                           text,
                           study ? study->name + u'\n' + tr("being edited") : tr("A draft\nhas a mistake")});
    }
    const bool isListed = std::ranges::any_of(m_items, [&](const Item& item) {
        return item.version == m_item.version && item.draft == m_item.draft;
    });
    if (!isListed) {
        const auto running =
            std::find_if(m_items.rbegin(), m_items.rend(), [](const Item& item) { return item.isInField; });
        m_item = running != m_items.rend() ? *running : m_items.empty() ? Item() : m_items.back();
        emit opened();
    }
}

void OpenStudy::refresh()
{
    m_pause.stop();
    m_banner.attempt([&] {
        keepDraft();
        listItems();
    });
    m_study.reset();
    m_mistake.reset();
    try {
        m_study = checkedStudy(library(), m_item.text, {}, &contents());
        m_isNewVersion =
            !findVersion(library(), *m_study).value_or(StudyVersion()).isInField() &&
            std::ranges::any_of(listVersions(library(), m_study->name), &StudyVersion::isInField);
    } catch (const Error& error) {
        m_mistake = error;
    }
    readData();
    emit changed();
}

void OpenStudy::readData()
{
    m_data.reset();
    emit dataChanged();
    m_reading.drop();
    if (!m_study) {
        return;
    }

    const StudySelection selection{*m_study, m_cohort, m_isPooling ? u"all"_s : m_item.version};
    m_reading.start([this, selection, path = library().path()](const Job& job) {
        Library own(path);
        const auto data = std::make_shared<const StudyData>(readStudy(own, selection, job));
        return [this, data, results = data->members.empty() ? Report() : resultsOf(*data)] {
            m_data = data;
            m_results = results;
            emit dataChanged();
        };
    });
}

void OpenStudy::run(const QString& title,
                    const std::function<QString(Library&, const Study&, const Job&)>& work)
{
    refresh();
    if (!m_study) {
        return;
    }
    m_actions.run(title, [this, work, study = *m_study, known = m_library.contents(),
                          path = library().path()](const Job& job) {
        Library own(path);
        const QString message = work(own, study, job);
        return [this, message, contents = readContents(own, known)] {
            m_library.adopt(contents);
            refresh();
            m_banner.inform(message);
        };
    });
}

void OpenStudy::withSetup(bool keeps, const std::function<void(const Setup&)>& use)
{
    refresh();
    if (!m_study) {
        return;
    }
    if (!m_item.version.isEmpty()) {
        withSetup(m_item.version, use);
        return;
    }
    m_actions.run(tr("Getting the study ready"),
                  [use, keeps, study = *m_study, path = library().path()](const Job& job) {
                      Library own(path);
                      return [use, setup = setUp(own, study, job, keeps)] { use(setup); };
                  });
}

void OpenStudy::withSetup(const QString& version, const std::function<void(const Setup&)>& use)
{
    m_actions.run(tr("Getting the study ready"), [use, version, path = library().path()](const Job& job) {
        Library own(path);
        return [use, setup = setUp(own, version, job)] { use(setup); };
    });
}

} // namespace entree::ui

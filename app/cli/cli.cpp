#include "app/cli/cli.h"

#include "app/cli/study.h"

#include <CLI/CLI.hpp>

namespace entree::cli {
namespace {

constexpr int failed = 1;
constexpr int wrongUsage = 2;

CLI::Option* addText(CLI::App* command, const std::string& name, QString& value, const std::string& help)
{
    return command->add_option_function<std::string>(
        name, [&value](const std::string& text) { value = QString::fromStdString(text); }, help);
}

CLI::Option* addTexts(CLI::App* command, const std::string& name, QStringList& values,
                      const std::string& help)
{
    const auto store = [&values](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(values), &QString::fromStdString);
    };
    return command->add_option_function<std::vector<std::string>>(name, store, help);
}

void addSetting(CLI::App* command, Setting& setting)
{
    addText(command, "--city", setting.city,
            "The city to recommend in; by default the one with the most sessions");
    addText(command, "--using", setting.recommender,
            "An expression; see the command recommenders. By default guided");
    addText(command, "--sessions", setting.sessions, "What to learn from: real, simulated or both")
        ->check(CLI::IsMember({"real", "simulated", "both"}));
}

/// Holds the options, and runs the command that was named.
class CommandLine {
public:
    explicit CommandLine(Console& console) : m_console(console)
    {
        m_app.set_version_flag("--version", "Entree " ENTREE_VERSION);
        m_app.require_subcommand(1)->fallthrough();
        m_app.footer("--library and --json go before or after any command.");
        addText(&m_app, "--library", console.library,
                "The library file; by default $ENTREE_LIBRARY, else in your data folder");
        m_app.add_flag("--json", console.json, "Print JSON, for scripts");
        addCityCommands();
        addLibraryCommands();
        addRecommendingCommands();
        addLabCommands();
        addStudyCommands();
    }

    CLI::App& app() { return m_app; }

private:
    void addCityCommands()
    {
        CLI::App* command = m_app.add_subcommand(
            "import", "Import a city, ratings, UCI's data, another library or a study's pack");
        CLI::Option* paths = addTexts(command, "path", m_import.paths, "Files or folders");
        CLI::Option* download = addText(command, "--download", m_import.download, "Download from UCI")
                                    ->check(CLI::IsMember({"entree", "consumers"}))
                                    ->excludes(paths);
        CLI::Option* place =
            addText(command, "--osm", m_import.place, "Ask OpenStreetMap for the city of this name")
                ->excludes(paths)
                ->excludes(download);
        command->add_option("--pick", m_import.pick, "Which of the places of that name")
            ->check(CLI::PositiveNumber)
            ->needs(place);
        addText(command, "--server", m_import.server, "Another Overpass server")->needs(place);
        addText(command, "--city", m_import.city, "Put every row in this city");
        addText(command, "--encoding", m_import.encoding,
                "Of a text that is not UTF-8, such as windows-1252");
        addText(command, "--sheet", m_import.sheet, "Of a workbook");
        addText(command, "--kind", m_import.kind, "What the table holds")
            ->check(CLI::IsMember({"restaurants", "ratings", "people"}));
        addTexts(command, "--map", m_import.columns, "FIELD=COLUMN, such as name=Lokal")
            ->allow_extra_args(false);
        command->callback([this] { importData(m_console, m_import); });

        CLI::App* parent = m_app.add_subcommand("city", "Rename or remove a city")->require_subcommand(1);
        command = parent->add_subcommand("rename", "Give a city another name; its id stays");
        addText(command, "city", m_setting.city, "Its id or name")->required();
        addText(command, "name", m_newName, "The new name")->required();
        command->callback([this] { changeCity(m_console, m_setting.city, m_newName); });
        command = parent->add_subcommand("remove", "Erase a city with its visits, people and ratings");
        addText(command, "city", m_setting.city, "Its id or name")->required();
        command->callback([this] { changeCity(m_console, m_setting.city, std::nullopt); });

        command = m_app.add_subcommand("correct", "Correct a restaurant, or add one");
        addText(command, "restaurant", m_correct.restaurant, "Its name or id");
        addText(command, "--city", m_correct.city, "Where it is");
        addTexts(command, "--set", m_correct.settings, "FACT=VALUE, such as price=2")
            ->allow_extra_args(false);
        command->add_flag("--reset", m_correct.reset, "Go back to what its source says")
            ->excludes(command->add_flag("--add", m_correct.adds, "It is a new one"));
        command->callback([this] { correctPlace(m_console, m_correct); });
    }

    void addLibraryCommands()
    {
        m_app.add_subcommand("info", "List the library's cities")->callback([this] { info(m_console); });

        CLI::App* command = m_app.add_subcommand("list", "List a city's restaurants");
        addText(command, "--city", m_setting.city, "By default the city with the most sessions");
        command->callback([this] { list(m_console, m_setting.city); });

        command = m_app.add_subcommand("knowledge", "Say which knowledge is in use; load, save or reset it");
        CLI::Option* load =
            addText(command, "--load", m_knowledge.load, "Use this knowledge file from now on");
        CLI::Option* reset =
            command->add_flag("--reset", m_knowledge.reset, "Go back to the built-in knowledge")
                ->excludes(load);
        addText(command, "--save", m_knowledge.save, "Write it to a new file");
        addText(command, "--digest", m_knowledge.digest, "An earlier one, as a visit or a run names it")
            ->excludes(load)
            ->excludes(reset);
        command->callback([this] { knowledge(m_console, m_knowledge); });

        m_app.add_subcommand("profiles", "List who keeps a profile, with their saved places")
            ->callback([this] { profiles(m_console); });

        command = m_app.add_subcommand("forget", "Erase a profile, its saved places and its visits");
        addText(command, "name", m_setting.diner, "Whose")->required();
        command->callback([this] { forget(m_console, m_setting.diner); });

        command = m_app.add_subcommand("backup", "Copy the whole library to a new file");
        addText(command, "--to", m_path, "The file")->required();
        command->callback([this] { backup(m_console, m_path); });

        command = m_app.add_subcommand("restore", "Replace the library with a backup, and keep what it held");
        addText(command, "file", m_path, "The backup")->required();
        command->callback([this] { restore(m_console, m_path); });

        command = m_app.add_subcommand("export", "Write the restaurants and the visits to a new folder");
        command
            ->add_option("--format", m_format,
                         "uci, the archive's layout; csv, with a codebook; jsonl; or recbole")
            ->required()
            ->check(CLI::IsMember({"uci", "csv", "jsonl", "recbole"}));
        addText(command, "--to", m_path, "The folder")->required();
        command
            ->add_option(
                "--sessions", m_sessions,
                "all that are real (the default), local: those recorded in this library, or simulated")
            ->check(CLI::IsMember({"all", "local", "simulated"}));
        command->callback([this] {
            exportData(m_console, m_path, originNames.find(std::string_view(m_sessions)),
                       *logFormatNames.find(std::string_view(m_format)));
        });
    }

    void addRecommendingCommands()
    {
        CLI::App* command = m_app.add_subcommand("recommend", "Suggest restaurants like one that you name");
        addSetting(command, m_recommend.setting);
        addText(command, "--like", m_recommend.like, "A name or an id, from any city")->required();
        addTexts(command, "--critique", m_recommend.critiques,
                 "cheaper, nicer, traditional, creative, livelier, quieter, casual, dressier, cuisine or "
                 "closer; several scales make a "
                 "compound");
        addText(command, "--as", m_recommend.setting.diner, "Whose profile breaks ties");
        addText(command, "--cuisine", m_recommend.cuisine, "The cuisine to change to");
        addText(command, "--near", m_recommend.near,
                "What to be closer to: a restaurant, coordinates or a map link");
        addText(command, "--open-at", m_recommend.openAt, "Such as now, 19:30 or Fri 7pm");
        command->add_flag("--explain", m_recommend.explain, "Say why the first result is first");
        addText(command, "--why-not", m_recommend.whyNot, "Name the step at which this restaurant lost");
        command->add_option("--top", m_recommend.top, "How many to print")->check(CLI::Range(1, 1'000'000));
        command->callback([this] { recommend(m_console, m_recommend); });

        command = m_app.add_subcommand("dialog", "Browse by critique, a line at a time");
        addSetting(command, m_setting);
        addText(command, "--as", m_setting.diner, "Keep a profile under this name");
        command->add_flag("--record", m_record, "Store the visits in the library");
        command->callback([this] { dialog(m_console, m_setting, m_record); });

        command = m_app.add_subcommand("rank", "Rank the city for each profile, a line of JSON at a time");
        addSetting(command, m_setting);
        command->callback([this] { rank(m_console, m_setting); });

        m_app.add_subcommand("recommenders", "List the recommenders, their options and the hybrids")
            ->callback([this] { recommenders(m_console); });

        command = m_app.add_subcommand("walk", "Show an example visit, without storing it");
        addSetting(command, m_setting);
        command->callback([this] { walk(m_console, m_setting); });
    }

    CLI::App* addExperiment(CLI::App* parent, const std::string& name, const std::string& help,
                            Experiment::Kind kind, Protocol protocol = Protocol::Rank)
    {
        CLI::App* command = parent->add_subcommand(name, help);
        Plan& plan = m_experiment.plan;
        using enum Experiment::Kind;
        if (kind != Paper2002 && kind != Paper2007) {
            addTexts(command, "--using", plan.recommenders, "Recommender expressions");
        }
        if (kind == Own || kind == Dialog) {
            addText(command, "--city", m_experiment.city, "By default the city with the most sessions");
            addText(command, "--sessions", m_experiment.sessions,
                    "uci, local, all that are real, simulated, both, or a study's name");
            command->add_option("--fraction", plan.fraction, "The share of the training half to use");
        }
        if (kind == Dialog) {
            addTexts(command, "--condition", plan.conditions,
                     "The diner: random (the default), decisive, picky, loyal, sloppy, vague, compound, "
                     "logged or all");
            command->add_option("--trials", plan.trials, "By default 1500")->check(CLI::Range(2, 1'000'000));
        } else if (kind != Fidelity) {
            addTexts(command, "--condition", plan.conditions, "Such as S10 or M20; by default the paper's");
            command
                ->add_option("--tested", plan.mostTested,
                             "The most profiles of a test half to try; by default 30000")
                ->check(CLI::Range(100, 1'000'000'000));
            command->add_option("--folds", plan.folds, "By default 5, or 1 for a time split")
                ->check(CLI::Range(1, 100));
        }
        if (kind != Fidelity) {
            command->add_option("--seed", plan.seed, "By default 1")
                ->check(CLI::Range(0, std::numeric_limits<int>::max()));
            command->add_option("--threads", plan.threads, "By default one for each core")
                ->check(CLI::Range(1, 256));
        }
        return command->callback([this, command, kind, protocol] {
            m_experiment.kind = kind;
            m_experiment.plan.protocol = protocol;
            if (m_split == "time") {
                m_experiment.plan.split = Split::Time;
                m_experiment.plan.folds = command->count("--folds") > 0 ? m_experiment.plan.folds : 1;
            }
            evaluate(m_console, m_experiment);
        });
    }

    void addLabCommands()
    {
        using enum Experiment::Kind;
        CLI::App* parent = m_app.add_subcommand("evaluate", "Measure recommenders")->require_subcommand(1);
        for (CLI::App* command :
             {addExperiment(parent, "rank", "Rank the city to find a hidden like (2007)", Own),
              addExperiment(parent, "pick", "Pick a like out of a few dislikes (2002)", Own,
                            Protocol::Pick)}) {
            command->add_option("--split", m_split, "random halves (the default), or by time")
                ->check(CLI::IsMember({"random", "time"}));
            addText(command, "--export", m_experiment.exportFolder,
                    "Write the splits, trials, qrels and TREC runs to a new folder");
            command
                ->add_option("--depth", m_experiment.exportDepth,
                             "Places for each trial in those runs; by default 100")
                ->check(CLI::Range(1, 1'000'000))
                ->needs("--export");
            addTexts(command, "--run", m_experiment.runFiles,
                     "TREC runs made elsewhere, to score on the same trials");
        }
        addExperiment(parent, "dialog", "Count the clicks that a simulated diner needs", Dialog);
        addExperiment(parent, "fidelity", "Replay the answers that the 1996 system logged", Fidelity);

        parent = m_app.add_subcommand("replicate", "Rerun a paper's whole study")->require_subcommand(1);
        addExperiment(parent, "2002", "Figures 8 to 12", Paper2002);
        CLI::App* command = addExperiment(parent, "2007", "5 recommenders and 41 hybrids", Paper2007);
        command->add_flag("--entries-only", m_experiment.sides.entriesOnly,
                          "Add the experiment with entry points as the only likes");
        command->add_flag("--precision", m_experiment.sides.precision,
                          "Add the experiment with reduced precision");

        command = m_app.add_subcommand("runs", "List the runs that the library keeps, or print one");
        addText(command, "run", m_runs.run, "Its number, or latest");
        addText(command, "--table", m_runs.table, "Only this table");
        addText(command, "--format", m_runs.format, "Of that table")->check(CLI::IsMember({"csv", "latex"}));
        command->callback([this] { runs(m_console, m_runs); });
    }

    void addStudyCommands()
    {
        CLI::App* parent =
            m_app.add_subcommand("study", "Prepare, merge and analyse a user study")->require_subcommand(1);
        const auto add = [&](const std::string& name, const std::string& help,
                             void (*work)(const Console&, const StudyOptions&)) {
            CLI::App* command = parent->add_subcommand(name, help);
            addText(command, "file", m_study.study,
                    "The study's file, or the name of one that the library has")
                ->required();
            return command->callback([this, work] { work(m_console, m_study); });
        };
        const auto addCohorts = [this](CLI::App* command) {
            command
                ->add_flag_callback(
                    "--pilot", [this] { m_study.cohort = Cohort::Pilot; },
                    "The pilots, in place of the real ones")
                ->excludes(command->add_flag_callback(
                    "--simulated", [this] { m_study.cohort = Cohort::Simulated; },
                    "The simulated ones, in place of the real ones"));
            return command;
        };
        const std::string versionHelp =
            "A version's number or id, or all; by default the one that the file is";

        parent->add_subcommand("example", "Print a complete study file, to start from")->callback([this] {
            printExampleStudy(m_console);
        });
        parent->add_subcommand("list", "List the library's studies and their versions")->callback([this] {
            listStudies(m_console);
        });
        add("check", "Find the mistakes in a study's file", checkStudy);
        addText(add("simulate", "Fill a study with simulated diners", simulateParticipants), "--participants",
                m_study.participants, "Their numbers, such as 1-6")
            ->required();

        CLI::App* command = add("prepare", "Write the pack that each station imports", prepareStudy);
        command->add_option("--stations", m_study.stations, "How many there are in all")
            ->required()
            ->check(CLI::Range(1, 1000));
        command->add_option("--each", m_study.each, "The participant numbers for each; by default 100")
            ->check(CLI::Range(1, 100'000));
        addText(command, "--to", m_study.to, "A new file")->required();
        addText(add("handback", "Write this study's data, and nothing else, for another library to import",
                    handStudyBack),
                "--to", m_study.to, "A new file")
            ->required();

        command = addCohorts(add("report", "Print the results", reportStudy));
        addText(command, "--version", m_study.version, versionHelp);
        CLI::Option* table = addText(command, "--table", m_study.table, "Only this table");
        addText(command, "--format", m_study.format, "Of that table")
            ->check(CLI::IsMember({"csv", "latex"}))
            ->needs(table);

        command = addCohorts(add("export", "Write the study's data to a new folder", exportStudyData));
        addText(command, "--version", m_study.version, versionHelp);
        addText(command, "--format", m_study.format, "csv, with a codebook; jsonl; uci; or recbole")
            ->required()
            ->check(CLI::IsMember({"uci", "csv", "jsonl", "recbole"}));
        addText(command, "--to", m_study.to, "The folder")->required();

        command = addCohorts(add("withdraw", "Erase a participant for good", withdrawParticipant));
        addText(command, "--code", m_study.code, "The code that they were given")
            ->excludes(command->add_option("--participant", m_study.participant, "Or their number")
                           ->check(CLI::Range(1, highestParticipant)));
        add("release", "Make ratings of the real participants' visits", releaseStudy);
    }

    Console& m_console;
    CLI::App m_app{"Entree: find a restaurant by saying what to change.", "entree-cli"};
    ImportOptions m_import;
    RecommendOptions m_recommend;
    Setting m_setting;
    Experiment m_experiment;
    RunsOptions m_runs;
    CorrectOptions m_correct;
    QString m_newName;
    StudyOptions m_study;
    KnowledgeOptions m_knowledge;
    std::string m_split;
    QString m_path;
    std::string m_format;
    std::string m_sessions;
    bool m_record = false;
};

} // namespace

int run(const QStringList& arguments, std::istream& in, std::ostream& out, std::ostream& err)
{
    Console console{in, out, err, Library::defaultPath()};
    CommandLine commandLine(console);
    std::vector<std::string> lastFirst;
    std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(lastFirst),
                   [](const QString& text) { return text.toStdString(); });
    try {
        commandLine.app().parse(std::move(lastFirst));
        if (!out.flush()) {
            throw Error(tr("The output could not be written."));
        }
    } catch (const CLI::ParseError& error) {
        if (const std::vector<std::string> unknown = commandLine.app().remaining();
            !unknown.empty() && commandLine.app().get_subcommands().empty()) {
            console.warn(tr("There is no command “%1”.").arg(QString::fromStdString(unknown.front())));
        }
        return commandLine.app().exit(error, out, err) == 0 ? 0 : wrongUsage;
    } catch (const UsageError& error) {
        console.warn(error.text());
        return wrongUsage;
    } catch (const Error& error) {
        console.warn(error.text());
        return failed;
    }
    return 0;
}

} // namespace entree::cli

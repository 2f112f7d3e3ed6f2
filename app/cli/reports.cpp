#include "app/cli/reports.h"

#include "engine/formats/tables.h"

#include <ostream>

namespace entree::cli {

void printReport(const Console& console, const Report& report, const QString& more)
{
    if (console.json) {
        console.print(toJson(report));
        return;
    }
    QStringList details;
    for (const Table& table : report.tables) {
        if (table.isDetail) {
            details << table.id;
        } else {
            console.print(table.title + u'\n');
            console.printTable(table.cells());
            console.print(QString());
        }
    }
    console.print(report.notes.join(u'\n') + u'\n' + report.provenance());
    if (!details.isEmpty()) {
        console.print(more.arg(details.join(u", ")));
    }
}

void printOneTable(const Console& console, Report report, const QString& id, const QString& format)
{
    if (report.table(id) == nullptr) {
        QStringList ids;
        std::ranges::transform(report.tables, std::back_inserter(ids), &Table::id);
        throw Error(tr("There is no table “%1”. There are: %2.").arg(id, ids.join(u", ")));
    }
    Table table = *report.table(id);
    if (format.isEmpty()) {
        table.isDetail = false;
        report.tables = {table};
        printReport(console, report, {});
    } else {
        console.out << (format == u"csv" ? toCsv(table) : toLatex(table, report.provenance())).toStdString();
    }
}

} // namespace entree::cli

#include "app/cli/diner.h"
#include "engine/conversation/phrases.h"

#include <istream>

namespace entree::cli {
namespace {

QString help()
{
    return tr("  like NAME       start from a restaurant that you like, in any city\n"
              "  find CUISINE    start from a cuisine\n"
              "  show NAME       open a restaurant's own page\n"
              "  cheaper, nicer, traditional, creative, livelier, quieter, cuisine NAME\n"
              "  casual, dressier, closer to PLACE, open at TIME, where the city has the data\n"
              "  A and B         several critiques at once, as in “nicer and quieter”\n"
              "  must FEATURE    keep to places that have it; unpin FEATURE lets it go\n"
              "  drop CRITIQUE   forget one that is remembered\n"
              "  1 to 9          make that neighbour the main suggestion\n"
              "  more, back, forward, save, unsave, choose, give up, help, quit");
}

void talkToPerson(const Console& console, Diner& diner)
{
    const City& city = diner.contents().catalog().cities()[diner.city()];
    console.print(tr("Where shall we eat in %1?\n%2").arg(phrases::cityName(city), help()));
    for (std::string line; console.out << "> " << std::flush, std::getline(console.in, line);) {
        const QString typed = QString::fromStdString(line).trimmed();
        if (typed.toLower() == u"quit") {
            break;
        }
        try {
            if (typed.isEmpty() || typed.toLower() == u"help") {
                console.print(help());
            } else {
                diner.handle(diner.translate(typed));
            }
        } catch (const Error& error) {
            console.warn(error.text());
        }
    }
}

} // namespace

void dialog(const Console& console, const Setting& setting, bool record)
{
    Diner diner(console, setting, record);
    if (console.json) {
        answerLines(console, [&](const QJsonObject& line) { diner.handle(line); });
    } else {
        talkToPerson(console, diner);
    }
    diner.leave();
}

} // namespace entree::cli

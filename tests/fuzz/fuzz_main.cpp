#include "engine/conversation/whereabouts.h"
#include "engine/formats/bundled.h"
#include "engine/formats/own/own_file.h"
#include "engine/formats/own/workbook.h"
#include "engine/formats/study_file.h"

using namespace entree;

namespace {

/// A zip's checksums would stop nearly every change, so the input is tried as a workbook's parts too.
void readAsSheet(const QByteArray& bytes)
{
    const Workbook book({{u"xl/workbook.xml"_s, R"(<sheet name="s" id="1"/>)"},
                         {u"xl/_rels/workbook.xml.rels"_s, R"(<r Id="1" Target="s"/>)"},
                         {u"xl/sharedStrings.xml"_s, bytes},
                         {u"xl/s"_s, bytes}},
                        {});
    book.read(u"s"_s, {});
}

} // namespace

/// Any input may be refused with an Error. Nothing else may happen.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    Hours::in(text);
    weekMinuteIn(text.left(100), QDateTime::fromSecsSinceEpoch(0, Qt::UTC));
    Position::in(text);
    webAddress(text);
    const std::array<std::function<void()>, 3> readers{
        [&] {
            Guide(readOwnFile(bytes, u"input"_s, {}, *bundled::knowledge(), {}).catalog,
                  bundled::knowledge());
        },
        [&] { readAsSheet(bytes); }, [&] { parseStudy(text, {}); }};
    for (const auto& read : readers) {
        try {
            read();
        } catch (const Error&) {
            continue;
        }
    }
    return 0;
}

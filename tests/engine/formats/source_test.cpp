#include "engine/base/files.h"
#include "engine/formats/uci/downloads.h"
#include "tests/support/checks.h"
#include "tests/support/server.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

QByteArray tarball()
{
    static const QByteArray bytes = pack(villageFiles().contents, Packing::TarGz, u"entree/"_s);
    return bytes;
}

QByteArray zipAround(const QByteArray& inner)
{
    return pack({{u"entree.html"_s, "<p>"}, {u"entree_data.tar.gz"_s, inner}}, Packing::Zip);
}

FileSet opened(const QByteArray& bytes)
{
    return openSource(Scratch().write(u"a"_s, bytes), {}).contents;
}

} // namespace

class SourceTest : public QObject {
    Q_OBJECT

private slots:

    void everyPackingGivesTheSameFiles()
    {
        const FileSet plain = villageFiles().contents;
        FileSet fromAMac = plain;
        fromAMac[u"data/._features.txt"_s] = "resource fork";
        for (const QByteArray& bytes :
             {tarball(), zipAround(tarball()), pack(fromAMac, Packing::Zip, u"a/b/"_s)}) {
            QCOMPARE(opened(bytes), plain);
        }
        const Scratch unzipped;
        unzipped.write(u"entree_data.tar.gz"_s, tarball());
        QCOMPARE(openSource(unzipped.path(), {}).contents, plain);
        QCOMPARE(openSource(villageFolder() + u"/.."_s, {}).contents, plain);
    }

    void aCutArchiveIsRefusedWhereverItIsCut()
    {
        for (const QByteArray& whole : {tarball(), zipAround(tarball())}) {
            for (qsizetype size = 2; size < whole.size(); size += 7) {
                VERIFY_FAILS(unpack(whole.left(size), {}, {}), u"cut short or damaged");
            }
        }
        VERIFY_FAILS(opened(zipAround(tarball().chopped(3))), u"cut short or damaged");
    }

    void aFlippedBitNeverPassesAsData()
    {
        const FileSet right = unpack(tarball(), {}, {});
        for (qsizetype at = 0; at < tarball().size(); ++at) {
            QByteArray bytes = tarball();
            bytes[at] = static_cast<char>(bytes[at] ^ 4);
            FileSet read = right;
            failureOf([&] { read = unpack(bytes, {}, {}); });
            QCOMPARE(read, right);
        }
    }

    void aWrongFileIsNamedAsSuch()
    {
        VERIFY_FAILS(opened("<html>Not found</html>"), u"not a zip or tar.gz archive");
        VERIFY_FAILS(opened({}), u"not a zip or tar.gz archive");
        VERIFY_FAILS(opened(pack({{u"photo.jpg"_s, "x"}}, Packing::Zip)), u"not the Entree data");
        VERIFY_FAILS(openSource(Scratch().path(), {}), u"not the Entree data");
        VERIFY_FAILS(openSource(Scratch().filePath(u"gone.zip"_s), {}), u"no such file");
    }

    void anArchiveThatSwellsPastTheLimitIsRefused()
    {
        VERIFY_FAILS(opened(pack({{u"zeros"_s, QByteArray(inputLimit + 1, 0)}}, Packing::Zip)),
                     u"limit of 256 MB");
    }

    void aDownloadFallsBackAndReportsProgress()
    {
        const Server server({{"/zip", {zipAround(tarball())}}});
        double furthest = 0;
        const Job job{
            .progress = [&](const QString&, double fraction) { furthest = std::max(furthest, fraction); }};
        QCOMPARE(fetchSource({{server.url("/gone"), server.url("/zip")}, sha256Of(tarball())}, job).contents,
                 villageFiles().contents);
        QCOMPARE(furthest, 1.0);
    }

    void aFailedDownloadNamesTheCause()
    {
        const Server server({{"/other", {pack(villageFiles().contents, Packing::TarGz)}},
                             {"/cut", {tarball().left(100), tarball().size()}},
                             {"/huge", {"x", inputLimit + 1, true}}});
        const auto fetched = [&](const char* path) {
            fetchSource({{server.url(path)}, sha256Of(tarball())}, {});
        };
        VERIFY_FAILS(fetched("/gone"), u"Not Found");
        VERIFY_FAILS(fetched("/other"), u"checksum is wrong");
        VERIFY_FAILS(fetched("/cut"), u"The download failed");
        VERIFY_FAILS(fetched("/huge"), u"limit of 256 MB");
    }

    void aDownloadCanBeCancelled()
    {
        const Server server({{"/slow", {"x", 1000, true}}});
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const QString&, double fraction) {
                          if (fraction > 0) {
                              stop.request_stop();
                          }
                      }};
        VERIFY_FAILS(fetchSource({{server.url("/slow")}, {}}, job), u"Cancelled");
    }
};

QTEST_GUILESS_MAIN(SourceTest)
#include "source_test.moc"

#include "engine/conversation/place_phrases.h"
#include "engine/conversation/whereabouts.h"
#include "tests/support/checks.h"

using namespace entree;
using namespace entree::test;

class WhereaboutsTest : public QObject {
    Q_OBJECT

private slots:
    void hoursSayOpenClosedOrUnknown()
    {
        for (const auto& [text, when, answer] : std::vector<std::array<const char*, 3>>{
                 {"Mo-Fr 11:00-15:00,17:00-22:00; Sa 12:00-22:00", "Wed 16:00", "Closed now"},
                 {"Mo-Fr 11:00-15:00,17:00-22:00; Sa 12:00-22:00", "Fri 17:00", "Open now"},
                 {"Mo-Fr 11:00-15:00,17:00-22:00; Sa 12:00-22:00", "Sat 22:00", "Closed now"},
                 {"Mo-Fr 11:00-22:00", "Sun 12:00", "Closed now"},
                 {"Su-Th 18:00-02:00", "Mon 1:30", "Open now"},
                 {"Su-Th 18:00-02:00", "Sat 1:30", "Closed now"},
                 {"11:00-23:00; Su off", "Sun 12:00", "Closed now"},
                 {"17:00-21:00; Fr 20:00-22:00", "Fri 18:00", "Closed now"},
                 {"Mo-Su 12:00-15:45, Mo-Su 19:00-22:45", "Tue 13:00", "Open now"},
                 {"Mo, Tu, Th-Su,PH 11:30-22:30; PH off", "Tue 13:00", "Open now"},
                 {"Mon - Fri 11am - 11pm, Sat 5-10pm", "Sat 7pm", "Open now"},
                 {"Mon - Fri 11am - 11pm, Sat 5-10pm", "Sat 7am", "Closed now"},
                 {"Di–So 11.30–14 Uhr", "Sun 12:00", "Open now"},
                 {"24/7", "Sun 23:59", "Open now"},
                 {"Mar-Oct: 12:00-23:00", "Mon 13:00", "Hours unknown"},
                 {"Mo-Fr 17:00+", "Mon 18:00", "Hours unknown"},
                 {"sunrise-sunset", "Mon 12:00", "Hours unknown"},
                 {"Mo-Fr 9-5", "Mon 20:00", "Hours unknown"},
                 {"Daily 6-10", "Tue 7:00", "Hours unknown"},
                 {"Mon-Fri 12-3, 6-10", "Tue 7:00", "Hours unknown"},
                 {"Mon-Sun 5pm-10", "Tue 3:00", "Hours unknown"},
                 {"Daily 11:30-2:30, 5:30-10pm", "Tue 23:30", "Hours unknown"},
                 {"Mo-Fr 8-12, 14-18", "Tue 9:00", "Open now"},
                 {"noon-midnight", "Tue 23:00", "Open now"},
                 {"Mon-Fri 11am-2pm\nMon-Sat 5pm-10pm", "Tue 13:00", "Open now"},
                 {"Mon-Sun 11am-10pm\nSun 12pm-8pm", "Sun 21:00", "Closed now"},
                 {"Su off", "Mon 12:00", "Hours unknown"},
                 {"Mo-Fr 11:00-22:00 \"ring first\"", "Mon 12:00", "Hours unknown"},
                 {"", "Mon 12:00", "Hours unknown"}}) {
            const std::optional<Hours> hours = Hours::in(QString::fromUtf8(text));
            const Description place{.hours = hours ? std::make_shared<Hours>(*hours) : nullptr};
            QVERIFY2(phrases::openness(place, weekMinuteTyped(QString::fromUtf8(when))) ==
                         QString::fromUtf8(answer),
                     text);
        }
        const QDateTime tuesday(QDate(2027, 1, 5), QTime(9, 5));
        QCOMPARE(weekMinuteText(*weekMinuteIn(u"Now"_s, tuesday)), u"Tue 09:05"_s);
        QCOMPARE(weekMinuteText(*weekMinuteIn(u"7pm"_s, tuesday)), u"Tue 19:00"_s);
        VERIFY_FAILS(weekMinuteTyped(u"25:00"_s), u"not a time");
    }

    void positionsAreReadAsPeopleGiveThem()
    {
        for (const char* text :
             {"-33.5, 70.25", "-33,5; 70,25", "(-33.5 70.25)", "33.5°S, 70.25°E", "33°30'S 70°15'00\"E",
              "geo:-33.5,70.25?z=9", "https://www.openstreetmap.org/?mlat=-33.5&mlon=70.25#map=9/1/2",
              "https://www.openstreetmap.org/#map=17/-33.5/70.25",
              "https://maps.example/place/X/@1.0,2.0,17z/data=!3d-33.5!4d70.25",
              "https://maps.example/@-33.5,70.25,15z", "https://maps.example/?q=-33.5%2C70.25"}) {
            QVERIFY2(Position::in(QString::fromUtf8(text)) == Position(-33.5, 70.25), text);
        }
        for (const char* text : {"", "0, 0", "95, 10", "55,12,5", "Cafe 22", "https://maps.example/abc"}) {
            QVERIFY2(!Position::in(QString::fromUtf8(text)), text);
        }
        // A degree of the equator.
        QCOMPARE(phrases::distance(Point({0, 1}).metresTo(Point({0, 2}))), u"111 km"_s);
    }

    void onlyWebAddressesAreLinks()
    {
        QCOMPARE(webAddress(u" www.kro.example/menu; other.example"_s),
                 QUrl(u"https://www.kro.example/menu"_s));
        QCOMPARE(webAddress(u"HTTP://kro.example"_s).scheme(), u"http"_s);
        for (const char* text : {"", "javascript:alert(1)", "file:///etc/passwd", "ftp://kro.example",
                                 "mailto:a@kro.example", "a@kro.example", "/bin/sh"}) {
            QVERIFY2(webAddress(QString::fromUtf8(text)).isEmpty(), text);
        }
    }
};

QTEST_GUILESS_MAIN(WhereaboutsTest)
#include "whereabouts_test.moc"

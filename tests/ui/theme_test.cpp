#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/village.h"
#include "ui/theme/theme.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace entree;
using namespace entree::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:

    void allTextHasEnoughContrast()
    {
        for (const ui::Colors& c : {ui::lightColors(), ui::darkColors()}) {
            std::vector pairs{std::pair(c.onAccent, c.accent),  std::pair(c.onAccent, c.accentStrong),
                              std::pair(c.gain, c.gainSoft),    std::pair(c.link, c.window),
                              std::pair(c.disabled, c.surface), std::pair(c.disabled, c.window)};
            for (const QColor& ink : {c.text, c.muted, c.accent}) {
                for (const QColor& ground : {c.window, c.surface, c.field, c.chip, c.accentSoft}) {
                    pairs.emplace_back(ink, ground);
                }
            }
            for (const auto& [ink, ground] : pairs) {
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + u" on "_s + ground.name()));
            }
        }
    }

    void choicesAreRemembered()
    {
        const Scratch scratch;
        {
            Desk desk(scratch.libraryWith(villageFolder()));
            desk.pick("city", u"Los Angeles"_s);
            desk.pick("recommender", u"Similar places"_s);
            for (const char* action : {"darkTheme", "classicView", "zoomIn"}) {
                desk.trigger(action);
            }
            desk.window().close();
        }
        ui::applyTheme(false, 1);
        Desk desk(scratch.library());
        QCOMPARE(desk.text("city"), u"Los Angeles"_s);
        QCOMPARE(desk.text("recommender"), u"Similar places"_s);
        QVERIFY(desk.find("classicEntry"));
        QCOMPARE(desk.get("city").font().pixelSize(), 16);
        QCOMPARE(desk.window().grab().toImage().pixelColor(2, desk.window().height() - 3),
                 ui::darkColors().window);
    }

    void theResultFitsTheSmallestWindow()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.window().resize(1024, 680);
        desk.click("example1");
        QCOMPARE(desk.window().size(), QSize(1024, 680));
        QTRY_COMPARE(desk.get<QScrollArea>("result").verticalScrollBar()->maximum(), 0);
        QCOMPARE(desk.get<QScrollArea>("result").horizontalScrollBar()->maximum(), 0);
    }

    void everyControlHasANameForScreenReaders()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        for (const char* next : {"example1", "labPage", "libraryPage", "visitsTab", "browsePage"}) {
            for (const QWidget* widget : desk.window().findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    widget->focusProxy() == nullptr) {
                    QVERIFY2(!widget->accessibleName().isEmpty() ||
                                 (button != nullptr && !button->text().isEmpty()),
                             widget->metaObject()->className());
                }
            }
            desk.click(next);
        }
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"

#include "tests/support/desk.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/tile.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QTest>

namespace entree::test {

Desk::Desk(const QString& libraryPath, DownloadSource source)
    : m_settings(libraryPath + u".ini"_s, QSettings::IniFormat),
      m_launcher(libraryPath, m_settings, std::move(source))
{
    m_launcher.open();
    if (!isOpen()) {
        qFatal("The library did not open");
    }
    // The offscreen platform has a small screen.
    if (!m_settings.contains("geometry")) {
        window().resize(1280, 800);
    }
    QWidget* front = window().isVisible() ? &window() : &get("participant");
    front->activateWindow();
    if (!QTest::qWaitForWindowActive(front)) {
        qFatal("The window did not open");
    }
}

void Desk::await(const char* name)
{
    if (!QTest::qWaitFor([&] { return find(name) != nullptr; }, 30'000)) {
        qFatal("%s did not come. %s", name, qPrintable(text("bannerText")));
    }
}

void Desk::click(const char* name)
{
    QWidget& widget = get(name);
    // A radio button is only as wide as its words.
    QTest::mouseClick(&widget, Qt::LeftButton, {},
                      widget.inherits("QRadioButton") ? QPoint(12, widget.height() / 2) : QPoint());
    QApplication::processEvents();
}

void Desk::type(const QString& text)
{
    QTest::keyClicks(nullptr, text);
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window().focusWidget() == nullptr ? &window() : static_cast<QWidget*>(nullptr), key,
                    modifiers);
    QApplication::processEvents();
}

void Desk::pick(const char* menu, const QString& text)
{
    auto& box = get<QComboBox>(menu);
    const int row = box.findText(text);
    if (row < 0) {
        qFatal("%s has no item %s", menu, qPrintable(text));
    }
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    window().activateWindow();
    QApplication::processEvents();
}

void Desk::trigger(const char* action)
{
    window().findChild<QAction*>(QLatin1StringView(action))->trigger();
    QApplication::processEvents();
}

void Desk::chooseFile(const QString& path)
{
    auto& name = get<QLineEdit>("fileNameEdit");
    name.setText(path);
    static_cast<QDialog*>(name.window())->accept();
    QApplication::processEvents();
}

void Desk::answerText(const QString& text)
{
    auto& dialog = get<QInputDialog>("textQuestion");
    dialog.setTextValue(text);
    dialog.accept();
    QApplication::processEvents();
}

void Desk::beginWalk(const QString& title)
{
    click("walks");
    auto& menu = get<QMenu>("walkMenu");
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find(actions, title, &QAction::text);
    if (found == actions.end()) {
        qFatal("There is no walk %s", qPrintable(title));
    }
    menu.setActiveAction(*found);
    QTest::keyClick(&menu, Qt::Key_Return);
    window().activateWindow();
    QApplication::processEvents();
}

QString Desk::walkThrough(const QString& title)
{
    beginWalk(title);
    for (int step = 1; text("caption").startsWith(u"%1/"_s.arg(step)); ++step) {
        if (find("bannerText") != nullptr || text("caption").contains(u"the answer is another")) {
            return text("caption") + text("bannerText");
        }
        if (!get("walkOn").isEnabled()) {
            return {};
        }
        press(Qt::Key_PageDown);
    }
    return u"Stuck at "_s + text("caption");
}

void Desk::startFrom(const QString& name)
{
    QTest::keyClicks(&get("name"), name);
    QTest::keyClick(&get("name"), Qt::Key_Return);
    QApplication::processEvents();
}

QString Desk::text(const char* name) const
{
    const QWidget* widget = find(name);
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        return label->text();
    }
    if (const auto* tile = qobject_cast<const ui::Tile*>(widget)) {
        return u"%1: %2"_s.arg(tile->title(), tile->caption());
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
        return button->text();
    }
    if (const auto* menu = qobject_cast<const QComboBox*>(widget)) {
        return menu->currentText();
    }
    return widget == nullptr ? QString() : widget->accessibleName();
}

QStringList Desk::column(const char* view, int column) const
{
    const QAbstractItemModel* model = get<QAbstractItemView>(view).model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row) {
        cells << model->index(row, column).data().toString();
    }
    return cells;
}

} // namespace entree::test

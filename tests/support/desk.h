#pragma once

#include "ui/shell/launcher.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace entree::test {

/// The real window on a library, worked as a person would: only visible widgets can be found.
class Desk {
public:
    /// The settings are kept beside the library.
    explicit Desk(const QString& libraryPath, DownloadSource source = {});

    const ui::Launcher& launcher() const { return m_launcher; }
    /// False while a backup is being restored.
    bool isOpen() const { return m_launcher.window() != nullptr; }
    ui::MainWindow& window() const { return *m_launcher.window(); }
    ui::OpenLibrary& library() { return *m_launcher.library(); }

    template <typename Widget = QWidget>
    Widget* find(const char* name) const
    {
        for (Widget* widget :
             !isOpen() ? QList<Widget*>() : window().findChildren<Widget*>(QLatin1StringView(name))) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    /// Ends the test program if there is none.
    template <typename Widget = QWidget>
    Widget& get(const char* name) const
    {
        auto* widget = find<Widget>(name);
        if (widget == nullptr) {
            qFatal("No visible widget is named %s", name);
        }
        return *widget;
    }

    /// Until a widget of that name shows.
    void await(const char* name);
    void click(const char* name);
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Chooses the item of a drop-down menu that shows this text.
    void pick(const char* menu, const QString& text);
    void trigger(const char* action);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    /// Answers the question that is open.
    void answerText(const QString& text);
    /// In presenter mode.
    void beginWalk(const QString& title);
    /// Goes to the walk's end with a clicker's key. Returns what went wrong on the way.
    QString walkThrough(const QString& title);
    /// Types a name and presses Enter.
    void startFrom(const QString& name);

    /// A label's text, a tile's title and caption, or else the accessible name. Empty if it is not showing.
    QString text(const char* name) const;
    QStringList column(const char* view, int column = 0) const;

private:
    QSettings m_settings;
    ui::Launcher m_launcher;
};

} // namespace entree::test

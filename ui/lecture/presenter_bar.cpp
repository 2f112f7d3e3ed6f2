#include "ui/lecture/presenter_bar.h"

#include "engine/base/files.h"
#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "engine/formats/walk_file.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QShortcutEvent>

namespace entree::ui {

PresenterBar::PresenterBar(Browser& browser, Stager stage, QWidget* parent)
    : QFrame(parent),
      m_browser(browser),
      m_stage(std::move(stage)),
      m_walks(makeButton(tr("Walks"), u"walks"_s, "compact")),
      m_previous(makeButton(u"←"_s, u"walkBack"_s, "compact")),
      m_next(makeButton(u"→"_s, u"walkOn"_s, "compact")),
      m_caption(makeParagraph({}, "caption", u"caption"_s)),
      m_press(makeLabel({}, "press", u"press"_s))
{
    setObjectName(u"presenter"_s);
    m_previous->setAccessibleName(tr("The step before"));
    m_next->setAccessibleName(tr("The next step"));
    QPushButton* leave = makeButton(tr("Leave"), u"leavePresenter"_s, "compact");
    QHBoxLayout* row = makeRow({m_walks, m_previous, m_next, m_caption, m_press, leave});
    row->setContentsMargins(14, 4, 14, 4);
    row->setStretch(3, 1);
    setLayout(row);
    bindKey(m_walks, Qt::Key_F6);
    connect(m_walks, &QPushButton::clicked, this, &PresenterBar::offerWalks);
    connect(m_previous, &QPushButton::clicked, this, [this] { goTo(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(m_step + 1); });
    connect(leave, &QPushButton::clicked, this, &PresenterBar::leavingAsked);
    hide();
}

void PresenterBar::showEvent(QShowEvent* event)
{
    qApp->installEventFilter(this);
    if (!event->spontaneous()) {
        begin(std::nullopt);
    }
}

void PresenterBar::hideEvent(QHideEvent* /*event*/)
{
    qApp->removeEventFilter(this);
}

void PresenterBar::offerWalks()
{
    auto* menu = new QMenu(this);
    menu->setObjectName(u"walkMenu"_s);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Catalog& catalog = m_browser.contents().catalog();
    std::vector<Walk> walks = bundled::walks(catalog);
    std::ranges::stable_partition(walks, [&](const Walk& walk) { return walk.city == m_browser.city(); });
    for (const Walk& walk : walks) {
        menu->addAction(buttonText(u"%1 · %2"_s.arg(walk.title, catalog.cities()[walk.city].name)), this,
                        [this, walk] { begin(walk); });
    }
    menu->addSeparator();
    menu->addAction(tr("Open a walk's file…"), this, [this] {
        askWhatToOpen(this, tr("Walks (*.toml)"), [this](const QString& path) { openWalk(path); });
    });
    menu->addAction(tr("No walk"), this, [this] { begin(std::nullopt); });
    menu->popup(m_walks->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    menu->setActiveAction(menu->actions().front());
}

void PresenterBar::openWalk(const QString& path)
{
    try {
        std::optional<Walk> walk = parseWalk(readTomlText(path), path, m_browser.contents().catalog());
        if (!walk) {
            throw Error(tr("The library lacks this walk's city."), path);
        }
        begin(std::move(walk));
    } catch (const Error& error) {
        emit failed(error.text());
    }
}

void PresenterBar::begin(std::optional<Walk> walk)
{
    m_walk = std::move(walk);
    m_previous->setVisible(m_walk.has_value());
    m_next->setVisible(m_walk.has_value());
    m_press->hide();
    m_caption->setText(
        tr("Visits made now are learnt from, and dropped on leaving. F6 lists the walks. Esc leaves."));
    goTo(0);
}

void PresenterBar::goTo(std::ptrdiff_t step)
{
    if (!m_walk || step < 0 || step >= std::ssize(m_walk->steps)) {
        return;
    }
    m_step = step;
    const Walk::Step& now = m_walk->steps[step];
    QString caption =
        u"%1/%2  %3"_s.arg(QString::number(step + 1), QString::number(m_walk->steps.size()), now.caption);
    try {
        m_stage(*m_walk, now);
        const Conversation* visit = now.view == Walk::View::Browse ? m_browser.conversation() : nullptr;
        if (visit != nullptr && now.expected && visit->page().main() != now.expected) {
            caption += tr(" (With this library's visits and knowledge, the answer is another.)");
        }
        m_press->setText(visit != nullptr ? phrases::label(now.moves.back().verb) : QString());
        m_press->setVisible(visit != nullptr);
    } catch (const Error& error) {
        emit failed(
            tr("This step cannot be shown with this library's visits and knowledge. %1").arg(error.text()));
    }
    m_caption->setText(caption);
    m_previous->setEnabled(step > 0);
    m_next->setEnabled(step + 1 < std::ssize(m_walk->steps));
}

bool PresenterBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && watched->isWidgetType() &&
        static_cast<QWidget*>(watched)->window() == window()) {
        return takeKey(*static_cast<QKeyEvent*>(event));
    }
    const bool isKey = event->type() == QEvent::Shortcut;
    if (isKey || event->type() == QEvent::MouseButtonRelease) {
        const auto* button = qobject_cast<QAbstractButton*>(isKey ? watched->parent() : watched);
        if (button != nullptr && button->isEnabled() && button->window() == window() &&
            !isAncestorOf(button)) {
            showPress(*button,
                      isKey ? static_cast<QShortcutEvent*>(event)->key().toString(QKeySequence::NativeText)
                            : QString());
        }
    }
    return false;
}

/// A clicker sends Page Down and Page Up, or the arrows. Text that is being typed keeps its keys.
bool PresenterBar::takeKey(const QKeyEvent& key)
{
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const bool isTyping = (field != nullptr && !field->text().isEmpty()) ||
                          qobject_cast<QPlainTextEdit*>(QApplication::focusWidget()) != nullptr;
    if (key.key() == Qt::Key_Escape && !isTyping) {
        emit leavingAsked();
        return true;
    }
    const bool isOn = key.key() == Qt::Key_PageDown || (key.key() == Qt::Key_Right && !isTyping);
    const bool isBack = key.key() == Qt::Key_PageUp || (key.key() == Qt::Key_Left && !isTyping);
    if (m_walk && (isOn || isBack)) {
        goTo(m_step + (isOn ? 1 : -1));
        return true;
    }
    if (const auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
        button != nullptr && !isAncestorOf(button) &&
        (key.key() == Qt::Key_Space || key.key() == Qt::Key_Return)) {
        showPress(*button, {});
    }
    return false;
}

void PresenterBar::showPress(const QAbstractButton& button, const QString& key)
{
    constexpr qsizetype longest = 24;
    QString name =
        button.accessibleName().isEmpty() ? button.text().replace(u"&&"_s, u"&"_s) : button.accessibleName();
    name = name.size() > longest ? name.left(longest - 1) + u'…' : name;
    m_press->setText(key.isEmpty() ? name : u"%1  [%2]"_s.arg(name, key));
    m_press->show();
}

} // namespace entree::ui

#include "ui/widgets/banner.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "ui/widgets/parts.h"

#include <QAccessible>
#include <QStyle>

namespace entree::ui {

Banner::Banner(QWidget* parent)
    : QFrame(parent),
      m_message(makeParagraph({}, "", u"bannerText"_s)),
      m_button(makeButton({}, u"bannerAction"_s, "compact"))
{
    setObjectName(u"banner"_s);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* close = makeButton(tr("Close"), u"bannerClose"_s, "compact");
    QHBoxLayout* row = makeRow({m_message, m_button, close});
    row->setContentsMargins(24, 6, 24, 6);
    row->setStretch(0, 1);
    setLayout(row);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, {})();
    });
    hide();
}

void Banner::inform(const QString& message)
{
    display(message, false);
}

void Banner::complain(const QString& message)
{
    display(message, true);
}

void Banner::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        complain(error.text());
    }
}

void Banner::reportSaving(const QString& path, const QByteArray& bytes)
{
    attempt([&] {
        writeFile(path, bytes);
        inform(tr("Saved as %1.").arg(path));
    });
}

void Banner::offer(const QString& label, std::function<void()> action)
{
    m_action = std::move(action);
    m_button->setText(buttonText(label));
    m_button->show();
}

void Banner::display(const QString& message, bool isProblem)
{
    setProperty("problem", isProblem);
    style()->unpolish(this);
    style()->polish(this);
    m_message->setText(message);
    m_button->hide();
    setAccessibleName(message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace entree::ui

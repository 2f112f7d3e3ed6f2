#include "ui/widgets/flowing_text.h"

namespace entree::ui {

FlowingText::FlowingText(const char* role, const QString& name)
{
    setObjectName(name);
    setProperty("role", QLatin1StringView(role));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

int FlowingText::heightForWidth(int width) const
{
    if (const std::pair now(text(), font()); std::exchange(m_measured, now) != now) {
        m_heights.clear();
    }
    if (!m_heights.contains(width)) {
        m_heights[width] = QLabel::heightForWidth(width);
    }
    return m_heights[width];
}

} // namespace entree::ui

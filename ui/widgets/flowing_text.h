#pragma once

#include <QLabel>

#include <map>

namespace entree::ui {

/// A paragraph that changes at every click, and takes whatever width it is given. A QLabel would shape its
/// text a dozen times to find its size.
class FlowingText : public QLabel {
    Q_OBJECT

public:
    FlowingText(const char* role, const QString& name);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
    int heightForWidth(int width) const override;

private:
    mutable std::pair<QString, QFont> m_measured;
    mutable std::map<int, int> m_heights;
};

} // namespace entree::ui

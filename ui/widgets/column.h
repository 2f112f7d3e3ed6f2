#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace entree::ui {

/// A page whose contents stand in a centred column of a readable width, and scroll if they must.
class Column : public QScrollArea {
    Q_OBJECT

public:
    explicit Column(int width, QWidget* parent = nullptr);

protected:
    QVBoxLayout* contents() const { return m_contents; }
    void changeEvent(QEvent* event) override;

private:
    int m_width;
    QWidget* m_column;
    QVBoxLayout* m_contents;
};

} // namespace entree::ui

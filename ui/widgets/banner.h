#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace entree::ui {

/// A message across the top of the window that does not stop the work.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void inform(const QString& message);
    void complain(const QString& message);
    /// Complains if the work throws.
    void attempt(const std::function<void()>& work);
    /// Writes the file, and says how that went.
    void reportSaving(const QString& path, const QByteArray& bytes);
    /// Adds a button to the message that is showing.
    void offer(const QString& label, std::function<void()> action);

private:
    void display(const QString& message, bool isProblem);

    QLabel* m_message;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace entree::ui

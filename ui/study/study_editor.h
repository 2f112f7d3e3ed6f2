#pragma once

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace entree::ui {

/// A study's text, with its lines numbered and the one with a mistake marked.
class StudyEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit StudyEditor(QWidget* parent = nullptr);

    /// From 1. 0 marks none.
    void markLine(int line);
    void goToLine(int line);
    /// At the end, where it can be undone like typing.
    void append(const QString& section);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitGutter();
    void paintGutter();

    QWidget* m_gutter;
    QSyntaxHighlighter* m_colours;
};

} // namespace entree::ui

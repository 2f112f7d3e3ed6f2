#pragma once

#include "ui/widgets/parts.h"

namespace entree::ui {

/// Makes its page when that is first needed, so that the program's start does not pay for it.
template <typename Page>
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<Page*()> make) : m_make(std::move(make)) { setLayout(makeRow({})); }

    Page& page()
    {
        if (m_page == nullptr) {
            m_page = m_make();
            layout()->addWidget(m_page);
            setFocusProxy(m_page);
            m_page->show();
        }
        return *m_page;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { page(); }

private:
    std::function<Page*()> m_make;
    Page* m_page = nullptr;
};

} // namespace entree::ui

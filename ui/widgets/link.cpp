#include "ui/widgets/link.h"

#include "engine/conversation/whereabouts.h"
#include "ui/widgets/parts.h"

#include <QDesktopServices>

namespace entree::ui {

Link::Link(const QString& text, const QString& name)
{
    QPushButton* button = makeButton(text, name, "link");
    setLayout(makeRow({button}));
    hide();
    connect(button, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(m_address); });
}

void Link::setAddress(const QUrl& address)
{
    m_address = address.scheme() == u"https" || address.scheme() == u"http" ? address : QUrl();
    setToolTip(plainTip(m_address.toString(QUrl::FullyEncoded)));
    setVisible(!m_address.isEmpty());
}

MapCredit::MapCredit() : Link(tr("© OpenStreetMap contributors"), u"mapCredit"_s) {}

void MapCredit::setShown(bool isShown)
{
    setAddress(isShown ? copyrightAddress() : QUrl());
}

} // namespace entree::ui

#include "ui/shell/view_menu.h"

#include "engine/base/text.h"
#include "ui/theme/theme.h"

#include <QActionGroup>
#include <QApplication>

namespace entree::ui {
namespace {

constexpr std::array zooms{0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5, 3.0};
constexpr int usualZoomStep = 1;

} // namespace

ViewMenu::ViewMenu(QSettings& settings, QWidget* parent)
    : QMenu(tr("&View"), parent),
      m_settings(settings),
      m_isDesktopDark(QApplication::palette().window().color().lightness() <
                      QApplication::palette().text().color().lightness())
{
    const auto addSwitch = [this](const QString& label, const QKeySequence& key, const QString& name,
                                  bool isOn, auto signal) {
        QAction* action = addAction(label, key);
        action->setObjectName(name + u"View"_s);
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, [this, name, signal](bool isNowOn) {
            m_settings.setValue(name, isNowOn);
            emit(this->*signal)(isNowOn);
        });
    };
    addSwitch(tr("&Why this one?"), Qt::CTRL | Qt::Key_E, u"why"_s, isExplaining(),
              &ViewMenu::explainingChanged);
    addSwitch(tr("&Classic view"), Qt::CTRL | Qt::Key_K, u"classic"_s, isClassic(),
              &ViewMenu::classicChanged);
    addSeparator();
    addThemes();
    addSeparator();
    addZoom();
    apply();
}

bool ViewMenu::isClassic() const
{
    return m_settings.value("classic").toBool();
}

bool ViewMenu::isExplaining() const
{
    return m_settings.value("why", true).toBool();
}

void ViewMenu::setPresenting(std::optional<QSize> screen)
{
    // Every view fits in this much at the usual size.
    constexpr QSizeF needed(1000, 740);
    m_presenterZoom.reset();
    if (screen) {
        m_presenterZoom =
            std::max(1.0, std::min(screen->width() / needed.width(), screen->height() / needed.height()));
    }
    apply();
}

void ViewMenu::addThemes()
{
    auto* group = new QActionGroup(this);
    for (const auto& [label, name] :
         {std::pair(tr("Colours of the des&ktop"), u"desktop"_s), std::pair(tr("&Light"), u"light"_s),
          std::pair(tr("&Dark"), u"dark"_s)}) {
        QAction* action = group->addAction(addAction(label));
        action->setObjectName(name + u"Theme"_s);
        action->setCheckable(true);
        action->setChecked(m_settings.value("theme", u"desktop"_s) == name);
        connect(action, &QAction::triggered, this, [this, theme = name] {
            m_settings.setValue("theme", theme);
            apply();
        });
    }
}

void ViewMenu::addZoom()
{
    const auto add = [this](const QString& label, const QString& name, const QList<QKeySequence>& keys,
                            int change) {
        QAction* action = addAction(label);
        action->setObjectName(name);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, [this, change] {
            if (m_presenterZoom) {
                m_presenterZoom = change == 0 ? 1
                                              : std::clamp(*m_presenterZoom * std::pow(1.1, change),
                                                           zooms.front(), zooms.back());
            } else {
                m_settings.setValue("zoomStep", change == 0 ? usualZoomStep : zoomStep() + change);
            }
            apply();
        });
    };
    add(tr("La&rger"), u"zoomIn"_s, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 1);
    add(tr("&Smaller"), u"zoomOut"_s, {Qt::CTRL | Qt::Key_Minus}, -1);
    add(tr("&Usual size"), u"zoomReset"_s, {Qt::CTRL | Qt::Key_0}, 0);
}

int ViewMenu::zoomStep() const
{
    return std::clamp(m_settings.value("zoomStep", usualZoomStep).toInt(), 0,
                      static_cast<int>(zooms.size()) - 1);
}

void ViewMenu::apply()
{
    const QString theme = m_settings.value("theme").toString();
    applyTheme(theme == u"dark" || (theme != u"light" && m_isDesktopDark),
               m_presenterZoom.value_or(zooms.at(zoomStep())));
}

} // namespace entree::ui

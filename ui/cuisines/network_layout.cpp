#include "ui/cuisines/network_layout.h"

#include <queue>

namespace entree::ui {
namespace {

constexpr double linkLength = 16;
constexpr double padding = 5;
constexpr double gap = 6;

struct Family {
    std::vector<CuisineIndex> members;
    QRectF box;
};

class Planter {
public:
    Planter(const Knowledge& knowledge, std::span<const double> widths)
        : m_network(knowledge.network),
          m_widths(widths),
          m_children(widths.size()),
          m_isReached(widths.size())
    {
        m_layout.boxes.resize(widths.size());
        m_layout.parents.resize(widths.size());
        grow(knowledge.families);
        for (CuisineIndex cuisine = 0; cuisine < widths.size(); ++cuisine) {
            grow({cuisine});
        }
    }

    NetworkLayout run(double aspect)
    {
        std::vector<Family> families;
        for (const CuisineIndex head : m_heads) {
            Family& family = families.emplace_back();
            double nextRow = 0;
            place(head, 0, nextRow, family);
            family.box.adjust(-padding, -padding, padding, padding);
        }
        std::ranges::stable_sort(families, std::greater(), [](const Family& family) {
            return family.box.width() * family.box.height();
        });
        const std::vector<QRectF> spots = packed(families, aspect);
        for (std::size_t at = 0; at < families.size(); ++at) {
            for (const CuisineIndex member : families[at].members) {
                m_layout.boxes[member].translate(spots[at].topLeft() - families[at].box.topLeft());
            }
            m_layout.families.push_back(spots[at]);
            m_layout.bounds |= spots[at];
        }
        return m_layout;
    }

private:
    /// Breadth first from all the heads at once, so that each cuisine hangs from the nearest.
    void grow(const std::vector<CuisineIndex>& heads)
    {
        std::queue<CuisineIndex> queue;
        const auto reach = [&](CuisineIndex cuisine, CuisineIndex parent) {
            if (!m_isReached[cuisine]) {
                m_isReached[cuisine] = true;
                m_layout.parents[cuisine] = parent;
                (parent == cuisine ? m_heads : m_children[parent]).push_back(cuisine);
                queue.push(cuisine);
            }
        };
        for (const CuisineIndex head : heads) {
            reach(head, head);
        }
        for (; !queue.empty(); queue.pop()) {
            for (const CuisineIndex linked : m_network.linksOf(queue.front())) {
                reach(linked, queue.front());
            }
        }
    }

    /// Every leaf has a row of its own, and a parent stands midway beside its children.
    void place(CuisineIndex cuisine, double left, double& nextRow, Family& family)
    {
        const double firstRow = nextRow;
        for (const CuisineIndex child : m_children[cuisine]) {
            place(child, left + m_widths[cuisine] + linkLength, nextRow, family);
        }
        nextRow += m_children[cuisine].empty() ? NetworkLayout::rowHeight : 0;
        m_layout.boxes[cuisine] = {left, (firstRow + nextRow - NetworkLayout::rowHeight) / 2,
                                   m_widths[cuisine], NetworkLayout::rowHeight};
        family.members.push_back(cuisine);
        family.box |= m_layout.boxes[cuisine];
    }

    /// Each family in turn goes as high as it can, and then as far left.
    static std::vector<QRectF> packedWithin(const std::vector<Family>& families, double width)
    {
        std::vector<QRectF> spots;
        std::vector<double> lefts{0};
        for (const Family& family : families) {
            std::optional<QRectF> best;
            for (const double left : lefts) {
                QRectF spot({left, 0}, family.box.size());
                for (const QRectF& taken : spots) {
                    if (taken.left() < spot.right() + gap && spot.left() < taken.right() + gap - 0.5) {
                        spot.moveTop(std::max(spot.top(), taken.bottom() + gap));
                    }
                }
                if ((left == 0 || spot.right() <= width) &&
                    (!best || std::pair(spot.top(), left) < std::pair(best->top(), best->left()))) {
                    best = spot;
                }
            }
            spots.push_back(*best);
            if (constexpr std::size_t mostLefts = 40; lefts.size() < mostLefts) {
                lefts.push_back(best->right() + gap);
            }
        }
        return spots;
    }

    /// At the width at which the whole is largest in a view of that shape.
    static std::vector<QRectF> packed(const std::vector<Family>& families, double aspect)
    {
        std::vector<QRectF> best;
        double smallest = std::numeric_limits<double>::max();
        for (int width = 600; width <= 2000; width += 25) {
            std::vector<QRectF> spots = packedWithin(families, width);
            QRectF bounds;
            for (const QRectF& spot : spots) {
                bounds |= spot;
            }
            if (const double size = std::max(bounds.width(), aspect * bounds.height()); size < smallest) {
                smallest = size;
                best = std::move(spots);
            }
        }
        return best;
    }

    const CuisineNetwork& m_network;
    std::span<const double> m_widths;
    std::vector<std::vector<CuisineIndex>> m_children;
    std::vector<bool> m_isReached;
    std::vector<CuisineIndex> m_heads;
    NetworkLayout m_layout;
};

} // namespace

NetworkLayout layOut(const Knowledge& knowledge, std::span<const double> widths, double aspect)
{
    NetworkLayout layout = Planter(knowledge, widths.first(knowledge.network.size())).run(aspect);
    const QRectF above = layout.bounds;
    QPointF next(above.left() + padding, above.bottom() + gap + padding);
    QRectF strays;
    for (const double width : widths.subspan(knowledge.network.size())) {
        if (next.x() + width > above.right() && !strays.isNull()) {
            next = {above.left() + padding, next.y() + NetworkLayout::rowHeight};
        }
        layout.parents.push_back(static_cast<CuisineIndex>(layout.boxes.size()));
        strays |= layout.boxes.emplace_back(next, QSizeF(width, NetworkLayout::rowHeight));
        next.rx() += width + gap;
    }
    if (!strays.isNull()) {
        layout.bounds |= layout.families.emplace_back(strays.adjusted(-padding, -padding, padding, padding));
    }
    return layout;
}

} // namespace entree::ui

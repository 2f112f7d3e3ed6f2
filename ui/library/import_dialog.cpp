#include "ui/library/import_dialog.h"

#include "engine/base/files.h"
#include "engine/workspace/import_preview.h"
#include "ui/theme/theme.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTableView>

namespace entree::ui {

ImportDialog::ImportDialog(const OpenLibrary& library, QString path, QWidget* parent)
    : QDialog(parent),
      m_library(library),
      m_path(std::move(path)),
      m_kind(makeChooser(u"tableKind"_s, tr("What the table holds"))),
      m_sheet(makeChooser(u"sheet"_s, tr("Sheet"))),
      m_encoding(makeChooser(u"encoding"_s, tr("Encoding"))),
      m_owner(makeChooser(u"ratedCity"_s, tr("The city that they are of"))),
      m_cities(new QListWidget),
      m_asOne(new QCheckBox(tr("All as one collection"))),
      m_model(new TableModel(this)),
      m_rows(makeTable(m_model, u"previewRows"_s, tr("The first rows"))),
      m_verdict(makeParagraph({}, "", u"previewVerdict"_s)),
      m_import(makeButton(tr("Import"), u"confirmImport"_s, "primary"))
{
    setObjectName(u"importDialog"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import"));
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancel"_s);
    m_rows->horizontalHeader()->setMaximumSectionSize(scaled(this, 190));
    auto* right = new QVBoxLayout;
    right->addWidget(m_rows, 1);
    right->addWidget(m_verdict);
    QHBoxLayout* middle = makeRow({makeChoices()}, 16);
    middle->addLayout(right, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addWidget(makeParagraph(QFileInfo(m_path).fileName(), "heading"));
    layout->addLayout(middle, 1);
    layout->addLayout(makeRow(
        {makeLabel(tr("Nothing is stored until you press Import."), "small"), nullptr, cancel, m_import}));
    resize(scaled(this, 980), scaled(this, 620));
    m_import->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::confirm);
    present();
    read();
}

QWidget* ImportDialog::makeChoices()
{
    auto* sheet = new QWidget;
    m_form = new QFormLayout(sheet);
    m_form->setContentsMargins(0, 0, 6, 0);
    m_kind->addItems({tr("Restaurants"), tr("Ratings"), tr("People")});
    m_encoding->addItem(tr("UTF-8, or as it is marked"), QString());
    for (
        const QString& name :
        u"windows-1252 windows-1250 windows-1251 ISO-8859-1 ISO-8859-15 macintosh UTF-16LE Shift_JIS GBK Big5 EUC-KR"_s
            .split(u' ')) {
        m_encoding->addItem(name, name);
    }
    addCities(m_owner, m_library.catalog());
    m_owner->setCurrentIndex(m_owner->findData(m_library.catalog().listedCities().back()));
    m_cities->setObjectName(u"previewCities"_s);
    m_cities->setAccessibleName(tr("Its cities. Press F2 to rename one."));
    m_cities->setToolTip(
        plainTip(tr("Click a name to change it. A name that the library has updates that city.")));
    m_cities->setEditTriggers(QAbstractItemView::SelectedClicked | QAbstractItemView::DoubleClicked |
                              QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_cities->setFixedHeight(scaled(this, 68));
    m_asOne->setObjectName(u"asOne"_s);
    m_form->addRow(tr("Cities"), m_cities);
    m_form->addRow(QString(), m_asOne);
    m_form->addRow(tr("City"), m_owner);
    m_form->addRow(tr("Encoding"), m_encoding);
    m_form->addRow(tr("Sheet"), m_sheet);
    m_form->addRow(tr("Holds"), m_kind);
    const auto change = [this](QComboBox* menu, const std::function<void()>& note) {
        menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(menu, &QComboBox::activated, this, [this, note] {
            note();
            read();
        });
    };
    change(m_owner, [] {});
    change(m_encoding, [this] { m_choices.encoding = m_encoding->currentData().toString(); });
    change(m_sheet, [this] { m_choices = {.sheet = m_sheet->currentText()}; });
    change(m_kind, [this] { m_choices.kind = static_cast<TableKind>(m_kind->currentIndex()); });
    for (const QString& field : fieldsOf(TableKind::Restaurants) + fieldsOf(TableKind::Ratings)) {
        const QString label = capitalised(QString(field).replace(u'_', u' '));
        QComboBox* menu = m_columns[field] = makeChooser(field + u"Column"_s, label);
        m_form->addRow(label, menu);
        change(menu, [this, field, menu] { m_choices.columns[field] = menu->currentData().toString(); });
    }
    connect(m_asOne, &QCheckBox::clicked, this, [this](bool isOn) {
        m_choices.isCollection = isOn;
        read();
    });
    QScrollArea* scroller = makeScroller(sheet, tr("How to read the file"));
    scroller->setObjectName(u"importChoices"_s);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

ImportDialog::Preview ImportDialog::previewOf(const QString& path, const ImportChoices& choices,
                                              const std::shared_ptr<const Knowledge>& knowledge,
                                              const Job& job)
{
    Preview preview;
    try {
        preview.data = std::make_shared<OwnData>(
            readOwnFile(readFile(path), path, choices, *knowledge, job, &preview.layout));
        std::tie(preview.rows, preview.verdict) = describeImport(*preview.data, knowledge);
    } catch (const Error& error) {
        preview.verdict =
            u"✗ "_s + (error.line() > 0
                           ? tr("Line %1: %2").arg(QString::number(error.line()), error.message())
                           : error.message());
    }
    if (preview.rows.rows.isEmpty()) {
        preview.rows = rawRows(preview.layout);
    }
    return preview;
}

void ImportDialog::read()
{
    m_import->setEnabled(false);
    m_verdict->setText(tr("Reading…"));
    m_job.start([this, path = m_path, choices = withCitiesOf(m_library.catalog().cities(), m_choices),
                 guide = m_library.contents().snapshot.guide](const Job& job) {
        return [this, preview = previewOf(path, choices, {guide, &guide->knowledge()}, job)] {
            m_preview = preview;
            present();
        };
    });
}

void ImportDialog::present()
{
    const FileLayout& layout = m_preview.layout;
    m_sheet->clear();
    m_sheet->addItems(layout.sheets);
    m_sheet->setCurrentText(layout.sheet);
    m_kind->setCurrentIndex(static_cast<int>(layout.columns.kind));
    m_form->setRowVisible(m_sheet, !layout.sheets.isEmpty());
    m_form->setRowVisible(m_encoding, layout.isText && !layout.isMap);
    m_form->setRowVisible(m_kind, !layout.header.isEmpty());
    m_form->setRowVisible(m_owner, layout.columns.kind != TableKind::Restaurants);
    presentColumns();
    presentCities();
    m_model->setTable(m_preview.rows);
    m_rows->resizeColumnsToContents();
    m_verdict->setText(m_preview.verdict);
    m_import->setEnabled(m_preview.data != nullptr);
    if (m_preview.data && m_choices.columns.isEmpty()) {
        m_import->setFocus();
    }
}

void ImportDialog::presentColumns()
{
    const FileLayout& layout = m_preview.layout;
    for (const auto& [field, menu] : m_columns) {
        m_form->setRowVisible(menu,
                              !layout.header.isEmpty() && fieldsOf(layout.columns.kind).contains(field));
        menu->clear();
        menu->addItem(u"–"_s, QString());
        for (qsizetype column = 0; const QString& heading : layout.header) {
            ++column;
            // A heading that stands twice, or is empty, is told by its place.
            const bool isClear = layout.header.count(heading) == 1 && !heading.isEmpty();
            menu->addItem(heading.isEmpty() ? tr("Column %1").arg(column) : tidied(heading),
                          isClear ? heading : QString::number(column));
        }
        menu->setCurrentIndex(static_cast<int>(layout.columns.byField.value(field, -1) + 1));
    }
}

void ImportDialog::presentCities()
{
    m_cities->clear();
    const std::vector<City> cities = m_preview.data ? m_preview.data->catalog.cities() : std::vector<City>();
    for (const City& city : cities) {
        auto* item = new QListWidgetItem(city.name, m_cities);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    m_cities->setCurrentRow(0);
    const bool isCollection =
        m_preview.data && m_preview.data->isNameGuessed && m_preview.layout.columns["city"] >= 0;
    m_asOne->setChecked(isCollection);
    m_form->setRowVisible(m_cities, !cities.empty());
    m_form->setRowVisible(m_asOne, isCollection || cities.size() > 1);
}

void ImportDialog::confirm()
{
    OwnData& data = *m_preview.data;
    QStringList names;
    for (int row = 0; row < m_cities->count(); ++row) {
        names << m_cities->item(row)->text();
    }
    data.renameCities(names);
    accept();
    emit confirmed(m_preview.data, m_library.catalog().cities()[m_owner->currentData().toUInt()].id);
}

} // namespace entree::ui

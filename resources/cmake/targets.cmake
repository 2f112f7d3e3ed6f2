# The settings that every target of ours shares.
function(entree_defaults target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_definitions(${target} PRIVATE
        ENTREE_VERSION="${PROJECT_VERSION}" QT_NO_CAST_FROM_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    # Designated initialisers leave fields out on purpose.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${ENTREE_WERROR} UNITY_BUILD_MODE GROUP)
    # With CMAKE_UNITY_BUILD a folder is compiled as one, as the linter reads it.
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "in_${group}")
    endforeach()
endfunction()

set(ENTREE_COMMON_HEADERS
    <QCoreApplication> <QDir> <QException> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression>
    <QUuid> <algorithm> <chrono> <functional> <map> <memory> <optional> <span> <stop_token> <variant> <vector>)
set(ENTREE_WIDGET_HEADERS
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget>
    <QMainWindow> <QPainter> <QPushButton> <QSettings> <QTableView> <QTimer>)

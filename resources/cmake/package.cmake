# What `cmake --install` copies, and the Debian package that holds the same.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(TARGETS entree entree-cli)
install(FILES ${desktop}/entree.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/local.entree.Entree.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/icons/entree.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/entree.1 ${desktop}/entree-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/entree)
# With what the docs link to.
install(DIRECTORY docs data examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/entree)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME entree)
set(CPACK_PACKAGE_CONTACT "The Entree project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "find a restaurant by saying what to change")
set(CPACK_PACKAGE_DESCRIPTION "A critiquing restaurant recommender for diners, researchers and lecturers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the linker does not show them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, ca-certificates, fonts-inter, fonts-urw-base35")
include(CPack)

# What `cmake --install` and CPack take. Nothing in it knows the prefix, so the tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(data "${CMAKE_INSTALL_DATADIR}")

set(programs gridtune)
if(GRIDTUNE_GUI)
    list(APPEND programs gridtune-gui)
    install(FILES gridtune.desktop DESTINATION "${data}/applications")
    install(FILES gridtune.xml DESTINATION "${data}/mime/packages")
    install(FILES ../resources/icons/gridtune.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
    # The help of `plot` and `report` is the workbench's.
    install(CODE "
        set(PROGRAM \"$<TARGET_FILE:gridtune>\")
        set(VERSION ${PROJECT_VERSION})
        set(OUTPUT \"${CMAKE_CURRENT_BINARY_DIR}/gridtune.1\")
        include(\"${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake\")")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/gridtune.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
install(TARGETS ${programs})
install(DIRECTORY ../kernels/ DESTINATION "${data}/gridtune/examples")
install(FILES ../resources/spec.schema.json DESTINATION "${data}/gridtune")
install(FILES completion.bash DESTINATION "${data}/bash-completion/completions" RENAME gridtune)
install(FILES ../README.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

configure_package_config_file(gridtuneConfig.cmake.in gridtuneConfig.cmake INSTALL_DESTINATION "${data}/cmake/gridtune"
                              PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(gridtuneConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/gridtuneConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/gridtuneConfigVersion.cmake"
        DESTINATION "${data}/cmake/gridtune")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridtune maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that sweeps, profiles and tunes GPU kernels")
set(CPACK_PACKAGE_DESCRIPTION "Times a HIP kernel's launch configurations, and exports the best as a header.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The CPU back end compiles kernels, and pictures are drawn through Qt's plugins. GPU runtimes are opened if present.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "hipcc, pandoc, openssh-client")
include(CPack)

gridtune_sources(sources .)
add_library(gridtune_widgets STATIC ${sources})
gridtune_unity(gridtune_widgets)
set_target_properties(gridtune_widgets PROPERTIES AUTOMOC ON)
target_include_directories(gridtune_widgets PUBLIC .)
target_link_libraries(gridtune_widgets
    PUBLIC gridtune_core Qt6::Widgets Qt6::Svg Qt6::PrintSupport Qt6::Concurrent QCustomPlotQt6::QCustomPlotQt6)

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_resources(gridtune_widgets translations BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${catalogues})

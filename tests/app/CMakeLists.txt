rollem_test(config rollem_app)
rollem_test(commands rollem_app)
rollem_test(metrics rollem_app)
target_compile_definitions(app_config_test
    PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs/configuration.md")

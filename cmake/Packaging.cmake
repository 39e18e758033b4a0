# `cmake --install build`, and the Debian package: `cmake --build build --target package`.
if(NOT TARGET rollem)
    return()
endif()
include(GNUInstallDirs)

install(TARGETS rollem)
install(FILES deploy/rollem.service DESTINATION lib/systemd/system)
install(FILES deploy/Caddyfile deploy/nginx.conf deploy/rollem.env
        DESTINATION "${CMAKE_INSTALL_DATADIR}/rollem")
install(PROGRAMS deploy/certbot-hook DESTINATION "${CMAKE_INSTALL_DATADIR}/rollem")
install(DIRECTORY docs proto DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "rollem maintainers <maintainers@example.com>"
    CACHE STRING "The package's Maintainer field")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A small game server with its web page inside. Relatives play and watch from
their phones' browsers, and every move is saved.")

# dpkg-shlibdeps finds the linked libraries. It cannot see the libuv plug-in that libwebsockets
# loads at run time, the certificates for fetching quotes, or the tools of the package's scripts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, init-system-helpers, libwebsockets-evlib-uv, passwd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")

set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
foreach(script postinst prerm postrm)
    list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/deploy/debian/${script}")
endforeach()

include(CPack)

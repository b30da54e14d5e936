project('little-umpire', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DPACKAGE_VERSION="@0@"'.format(meson.project_version()),
  '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DG_LOG_DOMAIN="little-umpire"',
  '-D_GNU_SOURCE',
  '-DGEOS_USE_ONLY_R_API',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # A seed must give the same shot on machines with and without fused multiply-add.
    '-ffp-contract=off',
    '-Wdouble-promotion',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

m_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
geos_dep = dependency('geos', version: '>= 3.11', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
jpeg_dep = dependency('libjpeg', include_type: 'system')
png_dep = dependency('libpng', version: '>= 1.6.22', include_type: 'system')
apriltag_dep = dependency('apriltag', version: '>= 3.3', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
cairo_dep = dependency('pangocairo', include_type: 'system')

if get_option('app')
  app_id = 'org.littleumpire.LittleUmpire'
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  gsound_dep = dependency('gsound', required: false, include_type: 'system')
  subdir('ui')
endif

subdir('data')
subdir('help')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

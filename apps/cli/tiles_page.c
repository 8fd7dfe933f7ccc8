/* All that comes from the map goes into the HTML as escaped text, and the script reads it from there. */
#include "cli/tiles_page.h"

#include "common/maps.h"

static const char HEAD[] =
    "<!DOCTYPE html>\n"
    "<html lang=\"en\">\n"
    "<meta charset=\"utf-8\">\n" PAGE_SIGNATURE "\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<link rel=\"stylesheet\" href=\"leaflet/leaflet.css\">\n"
    "<style>\n"
    "html, body, #map { height: 100%; margin: 0 }\n"
    "h1, output { position: fixed; z-index: 1000; margin: 10px; padding: 4px 8px; border-radius: 4px;\n"
    "  background: #fffd; font: 14px sans-serif; pointer-events: none }\n"
    "h1 { top: 0; right: 0 }\n"
    "output { bottom: 0; left: 0 }\n"
    "output:empty { display: none }\n"
    ".enlarged .leaflet-tile { image-rendering: pixelated }\n"
    "</style>\n";

static const char SCRIPT[] =
    "<output></output>\n"
    "<script src=\"leaflet/leaflet.js\"></script>\n"
    "<script>\n"
    "const frame = document.getElementById('map');\n"
    "const [left, top_, width, height, scale, lastZ] = frame.dataset.pyramid.split(' ').map(Number);\n"
    "const map = L.map(frame, { crs: L.CRS.Simple, maxZoom: lastZ + 4, attributionControl: false });\n"
    "const place = (x, y) => map.unproject([(x - left) * scale, (y - top_) * scale], lastZ);\n"
    "const box = (x, y, w, h) => L.latLngBounds(place(x, y), place(x + w, y + h));\n"
    "const bounds = box(left, top_, width, height);\n"
    "const blank = L.Util.emptyImageUrl;\n"
    "L.tileLayer('{z}/{x}/{y}.png', { bounds, maxNativeZoom: lastZ, maxZoom: lastZ + 4, errorTileUrl: blank "
    "}).addTo(map);\n"
    "map.on('zoomend', () => frame.classList.toggle('enlarged', map.getZoom() > lastZ));\n"
    "map.on('mousemove', event => {\n"
    "  const at = map.project(event.latlng, lastZ).divideBy(scale).add([left, top_]).floor();\n"
    "  document.querySelector('output').textContent = `${at.x}, ${at.y}`;\n"
    "});\n"
    "map.fitBounds(bounds, { maxZoom: lastZ + 2 });\n"
    "for (const level of document.querySelectorAll('#levels span'))\n"
    "  L.rectangle(box(...level.dataset.box.split(' ').map(Number)), { stroke: false, fillOpacity: 0 })\n"
    "    .bindTooltip(level, { sticky: true }).addTo(map);\n"
    "</script>\n"
    "</html>\n";

static char *escape(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_markup_escape_text(valid, -1);
}

static void append_levels(GString *page, const kilim_map *world)
{
    g_string_append(page, "<div id=\"levels\" hidden>\n");
    kilim_map *member;
    for (size_t i = 0; (member = kilim_map_member_at(world, i)); i++) {
        const kilim_map_info *info = kilim_map_get_info(member);
        kilim_rect box = picture_of(member);
        g_autofree char *name = escape(info->name);
        g_string_append_printf(page, "<span data-box=\"%.0f %.0f %.0f %.0f\">%s</span>\n", info->position.x + box.x,
                               info->position.y + box.y, box.width, box.height, name);
    }
    g_string_append(page, "</div>\n");
}

static bool copy_leaflet(const char *leaflet, const char *name, const char *folder, GError **error)
{
    g_autofree char *from = g_build_filename(leaflet, name, NULL), *own = g_build_filename(folder, "leaflet", NULL);
    g_autofree char *to = g_build_filename(own, name, NULL), *bytes = NULL;
    gsize size;
    if (!g_file_get_contents(from, &bytes, &size, error)) {
        g_prefix_error(error, "the page needs Leaflet: install libjs-leaflet, or name its folder with --leaflet. ");
        return false;
    }
    g_mkdir_with_parents(own, 0777); /* if it fails, so does the file */
    return g_file_set_contents(to, bytes, (gssize)size, error);
}

bool write_page(const app_pyramid *pyramid, const char *leaflet, const char *folder, GError **error)
{
    const kilim_map_info *info = kilim_map_get_info(pyramid->map);
    kilim_color color = info->background.a ? info->background : (kilim_color){40, 42, 48, 255};
    kilim_rect bounds = pyramid->bounds;
    char scale[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *name = escape(info->name), *path = g_build_filename(folder, "index.html", NULL);
    g_autoptr(GString) page = g_string_new(HEAD);
    g_string_append_printf(
        page,
        "<title>%s</title>\n<h1>%s</h1>\n"
        "<div id=\"map\" style=\"background: #%02x%02x%02x\" data-pyramid=\"%.0f %.0f %.0f %.0f %s %d\"></div>\n",
        name, name, color.r, color.g, color.b, bounds.x, bounds.y, bounds.width, bounds.height,
        g_ascii_dtostr(scale, sizeof scale, pyramid->scale), pyramid_last_z(pyramid));
    append_levels(page, pyramid->map);
    g_string_append(page, SCRIPT);
    return copy_leaflet(leaflet, "leaflet.js", folder, error) && copy_leaflet(leaflet, "leaflet.css", folder, error) &&
           g_file_set_contents(path, page->str, (gssize)page->len, error);
}

// The accents of the font. A letter that has one is drawn as a plainer letter and a mark.
#pragma once

#include <stdint.h>

enum { MARK_ROWS = 3, MARK_WIDTH = 6, MARK_BESIDE_WIDTH = 2 };

enum mark_place { MARK_ABOVE, MARK_BELOW, MARK_BESIDE };

struct mark {
    uint_least32_t combining; // the character that adds it to the one before
    enum mark_place place;
    uint8_t rows[MARK_ROWS];              // with the leftmost pixel in bit 0
    const uint_least32_t *with, *without; // letters that have it, and the same without it
};

// clang-format off
static const struct mark FONT_MARKS[] = {
    {0x300, MARK_ABOVE, {0x06, 0x0c}, // grave
     U"ÀÈÌÒÙàèìòùẀẁẦầẰằỀềỒồỜờỪừỲỳ",
     U"AEIOUaeiouWwÂâĂăÊêÔôƠơƯưYy"},
    {0x301, MARK_ABOVE, {0x18, 0x0c}, // acute
     U"ÁÉÍÓÚÝáéíóúýĆćģĹĺŃńŔŕŚśŹźẂẃẤấẮắẾếỐốỚớỨứ",
     U"AEIOUYaeiouyCcgLlNnRrSsZzWwÂâĂăÊêÔôƠơƯư"},
    {0x302, MARK_ABOVE, {0x0c, 0x12}, // circumflex
     U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẬậỆệỘộ",
     U"AEIOUaeiouCcGgHhJjSsWwYyẠạẸẹỌọ"},
    {0x303, MARK_ABOVE, {0x26, 0x19}, // tilde
     U"ÃÑÕãñõĨĩŨũẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ",
     U"ANOanoIiUuÂâĂăEeÊêÔôƠơƯưYy"},
    {0x304, MARK_ABOVE, {0x00, 0x1e}, // macron
     U"ĀāĒēĪīŌōŪū",
     U"AaEeIiOoUu"},
    {0x306, MARK_ABOVE, {0x21, 0x1e}, // breve
     U"ĂăĔĕĞğĬĭŎŏŬŭẶặ",
     U"AaEeGgIiOoUuẠạ"},
    {0x307, MARK_ABOVE, {0x0c, 0x0c}, // dot
     U"ĊċĖėĠġİŻż",
     U"CcEeGgIZz"},
    {0x308, MARK_ABOVE, {0x00, 0x33}, // diaeresis
     U"ÄËÏÖÜäëïöüÿŸẄẅ",
     U"AEIOUaeiouyYWw"},
    {0x309, MARK_ABOVE, {0x1c, 0x10, 0x08}, // hook
     U"ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ",
     U"AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy"},
    {0x30a, MARK_ABOVE, {0x0c, 0x12, 0x0c}, // ring
     U"ÅåŮů",
     U"AaUu"},
    {0x30b, MARK_ABOVE, {0x24, 0x12}, // double acute
     U"ŐőŰű",
     U"OoUu"},
    {0x30c, MARK_ABOVE, {0x12, 0x0c}, // caron
     U"ČčĎďĚěĽľŇňŘřŠšŤťŽž",
     U"CcDdEeLlNnRrSsTtZz"},
    {0x31b, MARK_BESIDE, {0x80, 0x80, 0x60}, // horn
     U"ƠơƯư",
     U"OoUu"},
    {0x323, MARK_BELOW, {0x00, 0x0c}, // dot below
     U"ẠạẸẹỊịỌọỢợỤụỰựỴỵ",
     U"AaEeIiOoƠơUuƯưYy"},
    {0x326, MARK_BELOW, {0x08, 0x04}, // comma below
     U"ȘșȚț",
     U"SsTt"},
    {0x327, MARK_BELOW, {0x0c, 0x06}, // cedilla
     U"ÇçĢĶķĻļŅņŖŗŞşŢţ",
     U"CcGKkLlNnRrSsTt"},
    {0x328, MARK_BELOW, {0x08, 0x38}, // ogonek
     U"ĄąĘęĮįŲų",
     U"AaEeIiUu"},
};

// Characters that borrow another's drawing.
static const uint_least32_t FONT_BORROWERS[] = U"Đ‘“”–—\u00a0";
static const uint_least32_t FONT_LENDERS[]   = U"Ð'\"\"-- ";
// clang-format on

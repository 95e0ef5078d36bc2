// Pages that tell something, or ask.
#include <stdio.h>

#include "port/launcher.h"

static bool handle_message(struct launcher *launcher, const struct control_event *event)
{
    if (is_press(event, BUTTON_A)) {
        launcher_pop(launcher);
        return true;
    }
    return false;
}

static void draw_message(struct launcher *launcher, struct sheet *sheet)
{
    struct passage passage = {launcher->message, COLOUR_TEXT};
    menu_draw_text(&launcher_top(launcher)->menu, sheet, &passage, 1);
}

void launcher_show_message(struct launcher *launcher, const char *title, const char *text)
{
    static const struct page page = {
        .name = "Message", .legends = TEXT_LEGENDS, .handle = handle_message, .draw = draw_message};
    snprintf(launcher->message, sizeof launcher->message, "%s", text);
    launcher_push(launcher, &page, title);
}

void launcher_show_refusal(struct launcher *launcher, const char *why)
{
    launcher_show_message(launcher, "This map cannot be played", why);
}

static void answer(struct launcher *launcher, int row)
{
    launcher_pop(launcher);
    if (row) {
        launcher->question.act(launcher);
    }
}

static void describe_answer(const void *context, int index, struct menu_row *row)
{
    const struct question *question = context;
    row->label = index ? question->yes : question->no;
}

static void draw_question(struct launcher *launcher, struct sheet *sheet)
{
    if (!sheet_is_cramped(sheet)) {
        int text = sheet_count_lines(launcher->message, sheet->free.width) * SHEET_LINE;
        sheet_take_top(sheet, int_max(0, sheet->free.height - text - 3 * MENU_ROW_HEIGHT) / 2);
        sheet_paragraph(sheet, launcher->message, COLOUR_TEXT);
        sheet_take_top(sheet, SHEET_MARGIN);
        sheet_narrow(sheet);
    }
    menu_draw(&launcher_top(launcher)->menu, sheet, describe_answer, &launcher->question);
}

void launcher_ask(struct launcher *launcher, const char *title, const char *text,
                  struct question question)
{
    static const struct page page = {
        .name = "Question", .legends = MENU_LEGENDS, .choose = answer, .draw = draw_question};
    snprintf(launcher->message, sizeof launcher->message, "%s", text);
    launcher->question = question;
    if (launcher_push(launcher, &page, title)) {
        menu_set_count(&launcher_top(launcher)->menu, 2);
    }
}

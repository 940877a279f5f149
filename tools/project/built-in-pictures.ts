/** The pictures in the editor's internal/default_ui, by uuid. A new Button, Sprite or ScrollView starts with them. */
const BUILT_IN_PICTURES: Readonly<Record<string, string>> = {
  '24c419ea-63a8-4ea1-a9d0-7fc469489bbc': 'atom',
  '951249e0-9f16-456d-8b85-a6ca954da16b': 'default_btn_disabled',
  '20835ba4-6145-4fbc-a58a-051ce700aa3e': 'default_btn_normal',
  '544e49d6-3f05-4fa8-9a9e-091f98fc2ce8': 'default_btn_pressed',
  'bd1bcaba-bd7d-4a71-b143-997c882383e4': 'default_editbox_bg',
  'b730527c-3233-41c2-aaf7-7cdab58f9749': 'default_panel',
  '24a704da-2867-446d-8d1a-5e920c75e09d': 'default_progressbar',
  '9fd900dd-221b-4f89-8f2c-fba34243c835': 'default_progressbar_bg',
  'f12a23c4-b924-4322-a260-3d982428f1e8': 'default_radio_button_off',
  '45828f25-b50d-4c52-a591-e19491a62b8c': 'default_radio_button_on',
  '0da256a2-21f6-481b-90b6-d3643a09179b': 'default_scrollbar',
  '28765e2f-040a-4c65-8e8c-f9d0bb79d863': 'default_scrollbar_bg',
  'afc47931-f066-46b0-90be-9fe61f213428': 'default_scrollbar_vertical',
  'ffb88a8f-af62-48f4-8f1d-3cb606443a43': 'default_scrollbar_vertical_bg',
  '57520716-48c8-4a19-8acf-41c9f8777fb0': 'default_sprite',
  '7d8f9b89-4fd1-4c9f-a3ab-38ec7cded7ca': 'default_sprite_splash',
  '158e7e52-3220-4cd7-9694-713e0e6e8278': 'default_toggle_checkmark',
  'ca7e121b-293c-4763-829a-b7a5fa81f0d2': 'default_toggle_disabled',
  '11bdc4b0-64a8-4eb7-a2a7-9fb9e233e977': 'default_toggle_normal',
  'a04e994f-ee49-47b6-9d08-2f59e3773fcc': 'default_toggle_pressed',
};

/** Takes a sprite frame's uuid too. */
export function builtInPicture(uuid: string): string | undefined {
  return BUILT_IN_PICTURES[uuid.split('@')[0] ?? ''];
}

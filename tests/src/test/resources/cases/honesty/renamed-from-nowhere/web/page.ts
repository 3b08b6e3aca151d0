import * as made from 'virtual:dates';
made.format();
import('gone/dates').then(dates => dates.parse());

import { helperX } from './routes/x/index';
helperX();
const L = React.lazy(() => import('./Lazy1'));
const M = defineAsyncComponent(() => import(`./views/${n}.vue`));
const ctx = require.context('./widgets', true);
new Worker(new URL('./wk.js', import.meta.url));
for (const f of fs.readdirSync('./cmds')) require(path.join(__dirname, 'cmds', f)).execute();

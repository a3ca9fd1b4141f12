export default definePackage({ reexports: { broom: ['tidy', 'glance', 'augment'] } });
